#pragma once

#include <string_view>

namespace regalia::test {

/// Every symbol of the legend, on 16 x 11 tiles. Row y is on line y + 3, and the last line is 14.
inline constexpr std::string_view pocket_stage = R"(name = "Pocket"
map = '''
^^^^^^^^^^^^^^^^
^......ff......^
^..1...~~...2..^
^......==......^
^......~~......^
^.A..o.xx.#..B.^
^.a::w.~~.m..b.^
^..3...~~...4..^
^......==......^
^.Cc...~~...dD.^
^^^^^^^^^^^^^^^^
'''
)";

/// Rock keeps the kingdoms apart, so nobody ever wins or falls.
inline constexpr std::string_view walled_stage = R"(name = "Walled"
map = '''
^^^^^^^^^^^^^^^^^^^^^^^^^
^.....^.....^.....^.....^
^..1..^..2..^..3..^..4..^
^.....^.....^.....^.....^
^.....^.....^.....^.....^
^..A..^..B..^..C..^..D..^
^.....^.....^.....^.....^
^^^^^^^^^^^^^^^^^^^^^^^^^
'''
)";

/// The rivals have no money and no land to live on, and side 0 has an overwhelming army.
inline constexpr std::string_view walkover_stage = R"(name = "Walkover"
funds = [100000, 0, 0, 0]
units = [{side = 0, x = 9, y = 5, strength = 50000}]
map = '''
^^^^^^^^^^^^^^^^^^^^^
^.....::::::::::::::^
^..1..::2::::3::::4:^
^.....::::::::::::::^
^.....::::::::::::::^
^..A..::::::::::::::^
^.....::::::::::::::^
^^^^^^^^^^^^^^^^^^^^^
'''
)";

/// The same, with side 0 among the starving and side 1 holding the army.
inline constexpr std::string_view hopeless_stage = R"(name = "Hopeless"
funds = [0, 100000, 0, 0]
units = [{side = 1, x = 9, y = 5, strength = 50000}]
map = '''
^^^^^^^^^^^^^^^^^^^^^
^.....::::::::::::::^
^..2..::1::::3::::4:^
^.....::::::::::::::^
^.....::::::::::::::^
^..B..::::::::::::::^
^.....::::::::::::::^
^^^^^^^^^^^^^^^^^^^^^
'''
)";

}  // namespace regalia::test
