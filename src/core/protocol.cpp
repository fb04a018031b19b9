#include "core/protocol.h"

#include <fmt/core.h>

#include <algorithm>
#include <istream>
#include <limits>
#include <nlohmann/json.hpp>
#include <ostream>
#include <vector>

namespace regalia {
namespace {

enum class Op : std::uint8_t { start, command, step, legal, state, save, load, save_replay };

constexpr auto names_of(Op /*unused*/) {
    return name_list("new", "command", "step", "legal", "state", "save", "load", "save_replay");
}

const MatchMaker& maker_named(std::string_view game, std::span<const MatchMaker> makers) {
    std::vector<std::string_view> games;
    for (const MatchMaker& maker : makers) games.push_back(maker.game);
    return makers[blaming("game", [&] { return choose(game, games); })];
}

Path path_in(const JsonReader& request) {
    request.allow_only({"op", "path"});
    const std::string path = request["path"].text();
    if (path.empty()) request["path"].fail("must not be empty");
    return path;
}

class Engine {
public:
    explicit Engine(std::span<const MatchMaker> makers) : makers_(makers) {}

    Json reply_to(std::string_view line) {
        try {
            const Json request = parse_json(line);
            Json reply = Json::object();
            carry_out(JsonReader(request), reply);
            reply["ok"] = true;
            return reply;
        } catch (const Error& error) {
            return {{"ok", false}, {"error", error.what()}};
        }
    }

private:
    void carry_out(const JsonReader& request, Json& reply) {
        switch (request["op"].named<Op>()) {
            case Op::start:
                match_ = maker_named(request["game"].text(), makers_).start(request);
                return;
            case Op::command:
                request.allow_only({"op", "command"});
                reply["events"] = match().command(request["command"]);
                return;
            case Op::step:
                request.allow_only({"op", "ticks"});
                reply["events"] = match().step(request["ticks"].small_integer(0, max_step_ticks));
                return;
            case Op::legal:
                request.allow_only({"op"});
                reply["commands"] = match().legal();
                return;
            case Op::state: return describe(request, reply);
            case Op::save: return match().save(path_in(request));
            case Op::load: return load(path_in(request));
            case Op::save_replay: return match().save_replay(path_in(request));
        }
    }

    void describe(const JsonReader& request, Json& reply) {
        request.allow_only({"op", "reveal"});
        const std::optional<JsonReader> reveal = request.find("reveal");
        reply["state"] = match().view(reveal && reveal->boolean());
        reply["hash"] = hash_text(match().hash());
    }

    void load(const Path& path) {
        const Document save = Document::open(path);
        match_ = maker_for(save, makers_).load(save);
    }

    Match& match() {
        if (!match_) throw Error(R"(no game is in progress: send "new" or "load" first)");
        return *match_;
    }

    std::span<const MatchMaker> makers_;
    std::unique_ptr<Match> match_;
};

}  // namespace

const MatchMaker& maker_for(const Document& document, std::span<const MatchMaker> makers) {
    return *blaming(document.path().string(),
                    [&] { return &maker_named(document.game(), makers); });
}

void serve(std::istream& requests, std::ostream& replies, std::span<const MatchMaker> makers) {
    Engine engine(makers);
    std::string line(max_request_bytes + 1, '\0');
    while (requests.peek() != std::istream::traits_type::eof()) {
        Json reply;
        if (requests.getline(line.data(), std::ssize(line))) {
            const std::size_t length = requests.gcount() - (requests.eof() ? 0 : 1);
            reply = engine.reply_to(std::string_view(line).substr(0, length));
        } else {
            requests.clear();
            requests.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
            const auto cause =
                fmt::format("the line is over the limit of {} bytes", max_request_bytes);
            reply = {{"ok", false}, {"error", cause}};
        }
        replies << json_text(reply) << '\n' << std::flush;
    }
}

}  // namespace regalia
