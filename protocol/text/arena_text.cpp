#include "protocol/text/arena_text.hpp"

#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

std::string describeCharacter(int column, char character) {
    if (character == ' ' || character == '\t') {
        return tr("column {0} has a blank", column);
    }
    return character > ' ' && character <= '~'
               ? tr("column {0} has '{1}'", column, std::string{character})
               : tr("column {0} has a character that is not plain ASCII", column);
}

}  // namespace

std::string describe(const ArenaError& error) {
    const std::string limits =
        tr("an arena is {0} to {1} cells each way", kSmallestArenaSide, kLargestArenaSide);
    switch (error.fault) {
    case ArenaFault::NotText: return tr("this is UTF-16 or not text at all; save it as plain UTF-8 text");
    case ArenaFault::OddCharacter:
        return tr("{0}; use '#' for a wall and '.' for an open cell, and start a comment line with ';'",
                  describeCharacter(error.found, error.character));
    case ArenaFault::UnevenRow:
        return tr("this row is {0} wide, but the first is {1}; make all rows the same width", error.found,
                  error.expected);
    case ArenaFault::BadWidth: return tr("this row is {0} wide; {1}", error.found, limits);
    case ArenaFault::TooManyRows: return tr("there are too many rows; {0}", limits);
    case ArenaFault::TooFewRows: return tr("it has only {0} rows of '#' and '.'; {1}", error.found, limits);
    case ArenaFault::NoRoom: break;
    }
    return tr("a snake has no room to start; leave {0} open cells in a line in the largest open area",
              kStartingStraight);
}

}  // namespace snakeway
