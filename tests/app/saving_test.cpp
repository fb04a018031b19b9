#include "app/save_folder.h"
#include "tests/app/monarch_player.h"

namespace regalia::test {
namespace {

class Saving : public MonarchPlayer {
protected:
    Saving() {
        open_stage();
        strike(SDLK_SPACE);
        wait(0.5F);
        click("menu");
    }

    void save_as(std::string_view name) {
        click("save");
        type(name);
        strike(SDLK_RETURN);
    }

    std::vector<app::SaveFolder::Entry> saves() {
        return app::SaveFolder(folder.path() / "saves").list();
    }
};

TEST_F(Saving, ASavedGameLoadsAsItWasAfterARestart) {
    const Hash saved = monarch::Rules::hash(state());
    save_as("Vörå");
    EXPECT_THAT(screen_text(), HasSubstr("The game is saved as “Vörå”."));

    relaunch();
    click("load");
    EXPECT_THAT(screen_text(), HasSubstr("Vörå"));
    click("confirm");
    wait(0.3F);
    EXPECT_EQ(monarch::Rules::hash(state()), saved);
}

TEST_F(Saving, ANameIsTextAndNeverAPath) {
    save_as("../../escape");
    ASSERT_EQ(saves().size(), 1);
    EXPECT_EQ(saves()[0].name, "../../escape");
    EXPECT_THAT(folder.file_names(), testing::ElementsAre("saves", "stage.toml"));
}

TEST_F(Saving, BackspaceTakesOffWholeCharacters) {
    click("save");
    type("naïveté");
    strike(SDLK_BACKSPACE);
    strike(SDLK_RETURN);
    EXPECT_EQ(saves().at(0).name, "naïvet");
}

TEST_F(Saving, ReplacingASaveIsAskedFirst) {
    save_as("Mine");
    click("yes");
    const std::string first = folder.read(saves().at(0).path.string());
    click("resume");
    wait(0.5F);
    click("menu");

    save_as("Mine");
    click("no");
    EXPECT_EQ(folder.read(saves().at(0).path.string()), first);
    click("confirm");
    click("yes");
    EXPECT_NE(folder.read(saves().at(0).path.string()), first);
    EXPECT_EQ(saves().size(), 1);
}

TEST_F(Saving, ADamagedSaveIsListedAndRefusedWithItsCause) {
    save_as("Mine");
    click("yes");
    const std::string path = saves().at(0).path;
    folder.write(path, folder.read(path).substr(0, 500));
    const Hash before = monarch::Rules::hash(state());

    click("load");
    EXPECT_THAT(screen_text(), HasSubstr("not valid JSON"));
    click("confirm");
    EXPECT_THAT(screen_text(), HasSubstr(path + ": not valid JSON"));
    EXPECT_EQ(monarch::Rules::hash(state()), before);
}

TEST_F(Saving, AFailedSaveSaysSo) {
    folder.write("saves", "a file where the folder should be");
    save_as("Mine");
    EXPECT_THAT(screen_text(), HasSubstr("saves: cannot be made"));
    EXPECT_THAT(screen_text(), Not(HasSubstr("The game is saved")));
}

TEST_F(Saving, DeletingIsAskedFirst) {
    save_as("Mine");
    click("yes");
    click("load");
    click("delete");
    EXPECT_EQ(saves().size(), 1);
    click("yes");
    EXPECT_TRUE(saves().empty());
    EXPECT_THAT(screen_text(), HasSubstr("No games are saved yet."));
}

TEST_F(Saving, ClosingTheWindowKeepsAnAutosave) {
    close_window();
    EXPECT_FALSE(app().is_running());
    EXPECT_THAT(saves().at(0).name, HasSubstr("(autosave)"));

    const Hash left = monarch::Rules::hash(state());
    relaunch();
    click("continue");
    EXPECT_EQ(monarch::Rules::hash(state()), left);
}

TEST_F(Saving, ClosingWarnsOnceIfTheAutosaveFails) {
    folder.write("saves", "a file where the folder should be");
    close_window();
    EXPECT_TRUE(app().is_running());
    EXPECT_THAT(screen_text(), HasSubstr("could not be autosaved"));
    close_window();
    EXPECT_FALSE(app().is_running());
}

TEST_F(Saving, EachGameKeepsItsLastFiveDifferentAutosaves) {
    ui::Savable game = play().savable();
    for (const Hash state : {1, 1, 2}) {
        game.state = state;
        app().autosave(game);
    }
    EXPECT_EQ(saves().size(), 2);
    for (game.state = 3; game.state < 8; ++game.state) app().autosave(game);
    EXPECT_EQ(saves().size(), 5);

    game.game = "battle";
    app().autosave(game);
    EXPECT_EQ(saves().size(), 6);
}

TEST_F(Saving, AStageThatWasOnlyLookedAtIsNotAutosaved) {
    open_stage();
    ASSERT_EQ(saves().size(), 1);
    close_window();
    EXPECT_EQ(saves().size(), 1);
}

TEST_F(Saving, ALoadedGameIsAutosavedWithWhatWasDoneWhilePaused) {
    save_as("Mine");
    click("yes");
    click("load");
    click("confirm");
    slide_to_end("tax");
    close_window();

    const auto is_taxed = [&](const app::SaveFolder::Entry& entry) {
        app::read_saved_game(entry.path).resume(app());
        frames(1);
        return state().kingdoms[0].tax_rate == 30;
    };
    EXPECT_TRUE(std::ranges::any_of(saves(), is_taxed));
}

}  // namespace
}  // namespace regalia::test
