#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/replays.h"
#include "monarch/formats/monarch.h"
#include "monarch/formats/stage_file.h"
#include "tests/support/sample_stages.h"
#include "tests/support/temporary_folder.h"

namespace regalia::monarch {

/// A game in progress, and a file to keep it in.
class StoredGame : public testing::Test {
protected:
    void play(int ticks) {
        for (int count = 0; count < ticks; ++count) session.tick();
    }

    Json stored_body() const { return parse_json(folder.read("game")).at("body"); }

    /// Changes one value of the file's body, and gives it a checksum to match.
    void forge(DocumentKind kind, const std::string& pointer, const Json& value) const {
        Json body = stored_body();
        body.at(Json::json_pointer(pointer)) = value;
        Document::write(path, kind, "monarch", body);
    }

    test::TemporaryFolder folder;
    std::string path = folder / "game";
    Session<Monarch> session{new_game(parse_stage(test::pocket_stage, "pocket"), {.seed = 7}),
                             {.title = "Pocket", .scenario = "pocket"}};
};

}  // namespace regalia::monarch
