#include "tests/app/bounty_player.h"

namespace regalia::bounty::adventure {
namespace {

using BountyVisits = BountyPlayer;

TEST_F(BountyVisits, TheHomeCastleRecruitsUpToLeadership) {
    open();
    go_to({30, 10});
    ASSERT_TRUE(state().awaits(Choice::home));
    choose({"offer.archers", "fewer", "recruit"});
    EXPECT_EQ(count_of(hero().army, Troop::archers), 2 + 7);

    click("offer.militia");
    type("1");
    type("2");
    press(SDLK_RETURN);
    EXPECT_EQ(count_of(hero().army, Troop::militia), 20 + 12);

    type("999");
    press(SDLK_RETURN);
    EXPECT_EQ(count_of(hero().army, Troop::militia), 100 / 2);
    EXPECT_FALSE(has("recruit"));
    EXPECT_EQ(hero().gold, 7500 - 7 * 250 - 30 * 50);
    choose("leave");
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyVisits, AnAudienceGrantsOnlyARankThatIsEarned) {
    start.contracts = {.slots = {5, 6, 2, 3, 4}, .next_villain = 7};
    for (const int villain : {0, 1}) {
        start.castles[castle_of(start, villain).value()].holder = {};
        start.contracts.caught[villain] = true;
    }
    open_at(home_doorstep);
    press({SDLK_UP, SDLK_k});
    EXPECT_EQ(hero().rank, 1);
    EXPECT_EQ(hero().leadership, 200);
    choose({"done", "audience"});
    EXPECT_THAT(screen_text(), HasSubstr("6 more"));
    EXPECT_EQ(hero().rank, 1);
    choose({"done", "offer.cavalry", "recruit"});
    EXPECT_EQ(count_of(hero().army, Troop::cavalry), 7500 / 800);
}

TEST_F(BountyVisits, ATownOffersEveryServiceToTheMouse) {
    start.towns[port].spell = Spell::time_stop;
    open_at(port_gate);
    go_to({28, 2});
    choose("take_contract");
    EXPECT_EQ(state().contracts.held, 0);
    EXPECT_THAT(screen_text(), HasSubstr(state().tables().villains[0].name));
    choose({"done", "ask_report"});
    EXPECT_TRUE(state().towns[port].report);
    EXPECT_THAT(screen_text(), HasSubstr("Castle 13"));
    choose({"done", "hire_boat"});
    EXPECT_EQ(state().boat, (Place{0, {28, 1}}));
    choose({"cancel_boat", "buy_spell", "buy_siege_weapons", "leave"});
    EXPECT_FALSE(state().boat);
    EXPECT_EQ(hero().spells[Spell::time_stop], 1);
    EXPECT_TRUE(hero().siege_weapons);
    EXPECT_EQ(hero().gold, 7500 - 500 - 200 - 3000);
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyVisits, ATownOffersThemToTheKeysAndRefusesWhatCannotBeHad) {
    start.towns[port].spell = Spell::bridge;
    start.hero.gold = 3600;
    open_at(port_gate);
    press({SDLK_DOWN, SDLK_c, SDLK_RETURN, SDLK_c, SDLK_ESCAPE, SDLK_n, SDLK_RETURN});
    EXPECT_EQ(state().contracts.held, 1);
    press({SDLK_b, SDLK_s, SDLK_s, SDLK_s, SDLK_w});
    EXPECT_TRUE(state().boat);
    EXPECT_EQ(hero().spells[Spell::bridge], 2) << "a knight's book holds two";
    EXPECT_FALSE(hero().siege_weapons);
    EXPECT_EQ(hero().gold, 3600 - 500 - 2 * 100);
    press({SDLK_ESCAPE, SDLK_j, SDLK_2});
    EXPECT_THAT(screen_text(), HasSubstr("Town 13"));
}

TEST_F(BountyVisits, ADwellingSellsFromItsStock) {
    put_below({.kind = SiteKind::dwelling, .troop = Troop::peasants, .stock = 30});
    open();
    press(SDLK_UP);
    choose({"recruit", "leave"});
    EXPECT_EQ(count_of(hero().army, Troop::peasants), 30);
    EXPECT_EQ(hero().gold, 7500 - 30 * 10);
    EXPECT_EQ(state().land().site_at(chest_site)->stock, 0);
}

TEST_F(BountyVisits, ANumberTypedAfterAClickStartsAfresh) {
    put_below({.kind = SiteKind::dwelling, .troop = Troop::peasants, .stock = 200});
    open();
    press(SDLK_UP);
    type("5");
    click("more");
    type("7");
    press(SDLK_RETURN);
    EXPECT_EQ(count_of(hero().army, Troop::peasants), 7);
}

TEST_F(BountyVisits, TheAlcoveTeachesMagicAndVanishes) {
    open_at({34, 9});
    press(SDLK_UP);
    choose({"learn_magic", "done"});
    EXPECT_TRUE(hero().knows_magic);
    EXPECT_EQ(hero().gold, 7500 - 5000);
    press(SDLK_UP);
    EXPECT_EQ(where(), (Tile{34, 10}));
}

TEST_F(BountyVisits, AChestOfGoldIsKeptOrSharedOut) {
    put_below({.kind = SiteKind::chest});
    for (std::uint64_t seed = 0;; ++seed) {
        start.random = Random(seed);
        State opened = start;
        adventure::apply(opened, step(Direction::north));
        if (opened.awaits(Choice::chest)) break;
    }
    open();
    go_to(chest_site);
    const int gold = state().pending.value().gold;
    press(SDLK_ESCAPE);
    choose("take_gold");
    EXPECT_EQ(hero().gold, 7500 + gold);
    EXPECT_EQ(hero().leadership, 100);

    open();
    press({SDLK_UP, SDLK_l});
    EXPECT_EQ(hero().gold, 7500);
    EXPECT_EQ(hero().leadership, 100 + gold / 50);
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyVisits, AChartAndAnArtifactAreAnnounced) {
    put_below({.kind = SiteKind::navmap});
    open();
    press(SDLK_UP);
    EXPECT_THAT(screen_text(), HasSubstr("Lawn 1"));
    EXPECT_TRUE(state().lands[1].charted);

    std::erase_if(start.land().sites,
                  [](const Site& site) { return site.kind == SiteKind::artifact; });
    put_below({.kind = SiteKind::artifact, .artifact = Artifact::articles});
    open();
    press({SDLK_UP, SDLK_RETURN, SDLK_p});
    EXPECT_EQ(hero().commission, 1000 + 2000);
    EXPECT_THAT(screen_text(), HasSubstr("1 of 25"));
}

TEST_F(BountyVisits, AFoeIsDeclinedAndThenFought) {
    put(open_lawn);
    add_foe(open_lawn + Direction::north);
    open();
    press(SDLK_UP);
    EXPECT_THAT(screen_text(), HasSubstr("Peasants"));
    choose("decline");
    EXPECT_EQ(where(), open_lawn);
    go_to(open_lawn + Direction::north);
    choose("fight");
    resolve_battle();
    EXPECT_TRUE(is_on_the_map());
    EXPECT_TRUE(state().land().foes.empty());
    EXPECT_EQ(hero().gold, 7500 + 3 * 5);
}

TEST_F(BountyVisits, GivingUpABattleSendsTheHeroHome) {
    put(open_lawn);
    add_foe(open_lawn + Direction::north);
    open();
    press({SDLK_UP, SDLK_RETURN, SDLK_g});
    click("yes");
    wait_until([&] { return has("continue"); }, 50);
    choose({"continue", "done"});
    EXPECT_TRUE(is_on_the_map());
    EXPECT_EQ(where(), home_doorstep);
    EXPECT_EQ(hero().army, (Army{{Troop::peasants, 20}}));
}

TEST_F(BountyVisits, AFriendlyBandJoinsForNothing) {
    put(open_lawn);
    add_foe(open_lawn + Direction::north, {});
    open();
    press(SDLK_UP);
    const Stack joiners = state().pending.value().joiners;
    choose("accept");
    EXPECT_EQ(count_of(hero().army, joiners.troop), joiners.count);
    EXPECT_EQ(hero().gold, 7500);
}

TEST_F(BountyVisits, ASiegeNeedsSiegeWeapons) {
    put_before_lair(0);
    open();
    press({SDLK_UP, SDLK_s});
    EXPECT_TRUE(state().awaits(Choice::castle));
    press(SDLK_ESCAPE);
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyVisits, ASiegeCatchesTheVillainAndTheCastleIsGarrisoned) {
    const int castle = put_before_lair(0);
    give_invincible_army();
    start.hero.gold = 100'000;
    start.hero.siege_weapons = true;
    start.contracts.held = start.contracts.cursor = 0;
    open();
    press(SDLK_UP);
    choose("besiege");
    resolve_battle();
    EXPECT_TRUE(state().contracts.caught[0]);
    EXPECT_THAT(screen_text(), HasSubstr("5,000"));
    choose("done");

    choose({"garrison.demons", "garrison.dragons"});
    EXPECT_GT(count_of(state().castles[castle].army, Troop::demons), 0);
    EXPECT_EQ(hero().army.size(), 1) << "the hero keeps his last stack";
    choose({"withdraw.demons", "leave"});
    EXPECT_TRUE(state().castles[castle].army.empty());
    EXPECT_EQ(hero().army.size(), 2);
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyVisits, ASiegeFoughtWhollyOutOfControlStillNamesTheCastle) {
    const int castle = put_before_lair(0);
    start.hero.army = {{Troop::dragons, 100}};
    start.hero.siege_weapons = true;
    open();
    press({SDLK_UP, SDLK_s});
    ASSERT_FALSE(state().battle);
    EXPECT_THAT(screen<BattleScreen>().fight().look().title,
                HasSubstr(state().world().castles[castle].name));
}

TEST_F(BountyVisits, WithoutTheContractTheVillainEscapes) {
    const int castle = put_before_lair(0);
    give_invincible_army();
    start.hero.siege_weapons = true;
    open();
    press({SDLK_UP, SDLK_s});
    resolve_battle();
    EXPECT_THAT(screen_text(), HasSubstr(state().tables().villains[0].name));
    EXPECT_FALSE(state().contracts.caught[0]);
    EXPECT_NE(castle_of(state(), 0).value(), castle);
}

}  // namespace
}  // namespace regalia::bounty::adventure
