#include "cli/commands.h"

#include <fmt/core.h>

#include <array>
#include <ostream>

#include "bounty/bots/simulate_battle.h"
#include "bounty/formats/battle_json.h"
#include "bounty/formats/bounty.h"
#include "bounty/formats/spell_file.h"
#include "bounty/formats/table_files.h"
#include "bounty/formats/troop_file.h"
#include "bounty/formats/world_file.h"
#include "core/session_match.h"
#include "monarch/bots/simulate.h"
#include "monarch/formats/monarch.h"
#include "monarch/formats/stage_file.h"

namespace regalia::cli {
namespace {

auto match_makers() {
    return std::array{SessionMatch<monarch::Monarch>::maker(),
                      SessionMatch<bounty::adventure::Bounty>::maker(),
                      SessionMatch<bounty::BattleGame>::maker()};
}

void print_summary(const BatchSummary& summary, std::string_view steps, bool as_json,
                   std::ostream& out) {
    if (as_json) {
        out << json_text({{"games", summary.games},
                          {"wins", summary.wins},
                          {"steps", summary.steps},
                          {"days", summary.mean_days_in_wins()},
                          {"hash", hash_text(summary.hash)}})
            << '\n';
        return;
    }
    out << fmt::format("Won {} of {} in {} {}.\n", summary.wins, summary.games, summary.steps,
                       steps);
    if (summary.days_in_wins > 0) {
        out << fmt::format("A win took {:.0f} days on average.\n", summary.mean_days_in_wins());
    }
    out << fmt::format("Hash: {}\n", hash_text(summary.hash));
}

std::string verdict_on(const monarch::Stage& stage) {
    return fmt::format("a sound stage, \"{}\"", stage.name);
}

std::string verdict_on(const bounty::adventure::World& world) {
    return fmt::format("a sound world, \"{}\", all of it within reach", world.name);
}

std::string verdict_on(const Document& document) {
    const auto makers = match_makers();
    const MatchMaker& maker = maker_for(document, makers);
    (document.kind() == DocumentKind::replay ? maker.replay : maker.load)(document);
    return fmt::format("a sound {} {}", maker.game, name_of(document.kind()));
}

std::string verdict_on_file(const Path& path) {
    if (monarch::is_shipped_stage(path.string())) {
        return verdict_on(monarch::find_stage(path.string()));
    }
    // Read only once, since it may be a pipe.
    const std::string text = read_file(path, max_document_bytes);
    if (is_document(path, text)) return verdict_on(Document::parse(text, path));
    if (bounty::adventure::is_world(text, path.string())) {
        const bounty::adventure::Tables& tables = bounty::adventure::shipped_tables();
        return verdict_on(bounty::adventure::parse_world(text, path.string(), tables));
    }
    return verdict_on(monarch::parse_stage(text, path.string()));
}

}  // namespace

void run_engine(std::istream& in, std::ostream& out) {
    serve(in, out, match_makers());
}

void simulate_monarch(const Simulation& simulation, std::ostream& out) {
    const auto bot = blaming("--bot", [&] { return value_named<monarch::Bot>(simulation.bot); });
    const monarch::Stage stage = monarch::find_stage(simulation.stage);
    const auto play = [&](std::uint64_t seed) { return monarch::simulate(stage, bot, seed); };
    print_summary(run_batch(simulation.batch, play), "ticks", simulation.json, out);
}

void simulate_battles(const Simulation& simulation, std::ostream& out) {
    const BattleSimulation& options = simulation.battle;
    const auto bot =
        blaming("--bot", [&] { return value_named<bounty::BattleBot>(simulation.bot); });
    const bounty::TroopTable& troops = bounty::shipped_troops();
    const bounty::SpellTable& spells = bounty::shipped_spells();
    bounty::battle::Setup setup{
        .army = blaming("--hero", [&] { return bounty::parse_army(options.hero); }),
        .enemy = blaming("--enemy", [&] { return bounty::parse_army(options.enemy); }),
        .siege = options.siege};
    setup.hero.leadership = options.leadership.value_or(leadership_for(setup.army, troops));
    const auto play = [&](std::uint64_t seed) {
        bounty::battle::Setup seeded = setup;
        seeded.seed = seed;
        return bounty::simulate_battle(seeded, troops, spells, bot);
    };
    print_summary(run_batch(simulation.batch, play), "steps", simulation.json, out);
}

void list_stages(std::ostream& out) {
    for (const std::string& stage : monarch::shipped_stages()) out << stage << '\n';
}

void check_file(const Path& path, std::ostream& out) {
    out << fmt::format("{}: {}\n", path.string(), verdict_on_file(path));
}

void replay_file(const Path& path, std::ostream& out) {
    const Document document = Document::open(path);
    const Hash hash = maker_for(document, match_makers()).replay(document)->hash();
    out << fmt::format("{}: every hash matches; the last is {}\n", path.string(), hash_text(hash));
}

}  // namespace regalia::cli
