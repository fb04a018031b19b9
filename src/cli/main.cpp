#include <iostream>

#include "cli/command_line.h"

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    return regalia::cli::run({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
