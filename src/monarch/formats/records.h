#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// The player's best win on each shipped stage, from which the days carried over follow.
class Records {
public:
    /// Carry-over is worked out afresh from these, since it changes with the stages before.
    struct Win {
        std::string stage;
        int days_used = 0;
        int area = 0;
        int bonus = 0;

        static void fields(auto& self, auto&& field) {
            field("stage", self.stage);
            field("days_used", self.days_used);
            field("area", self.area);
            field("bonus", self.bonus);
        }
    };

    /// `stages` are in campaign order.
    explicit Records(std::vector<std::string> stages);

    /// There are none until the file is first written. A faulty file throws an Error.
    static Records read(const Path& user_folder);
    void write(const Path& user_folder) const;

    int carried_into(const std::string& stage) const;
    std::optional<int> carried_out_of(const std::string& stage) const;
    std::optional<std::string> stage_after(const std::string& stage) const;

    /// What a win in time would carry over, given the records of the stages before it today.
    int worth_of(const std::string& stage, const State& won) const;

    /// Keeps a game that was won in time if it carries over more than the record. True if so.
    bool offer(const std::string& stage, const State& state);

private:
    std::optional<int> carry_over(const std::string& stage, int carried_in) const;

    std::vector<std::string> stages_;
    std::vector<Win> wins_;
};

}  // namespace regalia::monarch
