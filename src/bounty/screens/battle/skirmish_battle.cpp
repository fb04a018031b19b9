#include "bounty/formats/battle_json.h"
#include "bounty/screens/battle/battle_screen.h"
#include "bounty/screens/battle/skirmish.h"
#include "core/saves.h"

namespace regalia::bounty {
namespace {

std::string skirmish_title(const battle::Battle& battle) {
    return battle.siege ? "Siege" : "Skirmish";
}

class SkirmishHost final : public BattleHost {
public:
    SkirmishHost(const battle::Battle& battle, std::vector<battle::Event> prelude)
        : session_(battle, {.title = skirmish_title(battle)}), prelude_(std::move(prelude)) {}

    battle::Battle opening() const override { return session_.start(); }
    std::vector<battle::Event> prelude() const override { return prelude_; }
    Refusal submit(const battle::Command& command) override { return session_.submit(command); }
    void leave(ui::Shell& shell) override { shell.autosave(savable()); }

    ui::Savable savable() const override {
        return {BattleGame::id, BattleGame::hash(session_.state()),
                session_.heading().title + ", round " + std::to_string(session_.state().round),
                [this](const Path& path, const std::string& name) {
                    write_save<BattleGame>(path, {name, session_.heading(), session_.state()});
                }};
    }

private:
    Session<BattleGame> session_;
    std::vector<battle::Event> prelude_;
};

}  // namespace

std::unique_ptr<ui::Screen> skirmish_battle(const battle::Battle& battle,
                                            std::vector<battle::Event> prelude) {
    return std::make_unique<BattleScreen>(
        std::make_unique<SkirmishHost>(battle, std::move(prelude)),
        BattleLook{.title = skirmish_title(battle)});
}

}  // namespace regalia::bounty
