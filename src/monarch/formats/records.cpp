#include "monarch/formats/records.h"

#include <algorithm>
#include <utility>

#include "core/document.h"
#include "core/json_fields.h"
#include "monarch/formats/stage_file.h"
#include "monarch/rules/ending.h"
#include "monarch/rules/game.h"

namespace regalia::monarch {
namespace {

Path records_file(const Path& user_folder) {
    return user_folder / "monarch-records.json";
}

int carry_over_of(const Records::Win& win, int carried_in) {
    const int days_left = stage_days + carried_in - win.days_used;
    return days_left <= 0 ? 0 : days_left - penalty_for(days_left, win.area) + win.bonus;
}

Records::Win win_in(const std::string& stage, const State& won) {
    const Score score = score_of(*won.ending);
    return {stage, std::max(won.day_limit - won.ending->days_left, 0), score.area, score.bonus};
}

Records::Win read_win(const JsonReader& reader) {
    auto win = from_json<Records::Win>(reader);
    win.days_used = reader["days_used"].small_integer(0, stage_days + max_carried_days);
    win.area = reader["area"].small_integer(0, whole_area);
    win.bonus = reader["bonus"].small_integer(0, max_bonus);
    return win;
}

}  // namespace

Records::Records(std::vector<std::string> stages) : stages_(std::move(stages)) {}

Records Records::read(const Path& user_folder) {
    Records records(shipped_stages());
    std::error_code unreadable;
    if (!exists(records_file(user_folder), unreadable) && !unreadable) return records;

    const Document document = Document::open(records_file(user_folder));
    document.expect_game(Rules::id);
    return document.read(DocumentKind::records, [&](const JsonReader& body) {
        body.allow_only({"wins"});
        for (const JsonReader& win : body["wins"].items(0, max_document_bytes)) {
            records.wins_.push_back(read_win(win));
        }
        return records;
    });
}

void Records::write(const Path& user_folder) const {
    make_folder(user_folder);
    Document::write(records_file(user_folder), DocumentKind::records, Rules::id,
                    {{"wins", to_json(wins_)}});
}

int Records::carried_into(const std::string& stage) const {
    int carried = 0;
    for (const std::string& earlier : stages_) {
        if (earlier == stage) return carried;
        carried = carry_over(earlier, carried).value_or(0);
    }
    return 0;
}

std::optional<int> Records::carried_out_of(const std::string& stage) const {
    return carry_over(stage, carried_into(stage));
}

std::optional<std::string> Records::stage_after(const std::string& stage) const {
    const auto found = std::ranges::find(stages_, stage);
    if (stages_.end() - found < 2) return std::nullopt;
    return *(found + 1);
}

int Records::worth_of(const std::string& stage, const State& won) const {
    return carry_over_of(win_in(stage, won), carried_into(stage));
}

bool Records::offer(const std::string& stage, const State& state) {
    if (!state.ending || !won_in_time(*state.ending) || std::ranges::count(stages_, stage) == 0) {
        return false;
    }
    if (worth_of(stage, state) <= carried_out_of(stage).value_or(-1)) return false;

    std::erase_if(wins_, [&](const Win& old) { return old.stage == stage; });
    wins_.push_back(win_in(stage, state));
    return true;
}

std::optional<int> Records::carry_over(const std::string& stage, int carried_in) const {
    const auto win = std::ranges::find(wins_, stage, &Win::stage);
    if (win == wins_.end()) return std::nullopt;
    return carry_over_of(*win, carried_in);
}

}  // namespace regalia::monarch
