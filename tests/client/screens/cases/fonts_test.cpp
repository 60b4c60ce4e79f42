#include <filesystem>

#include <gtest/gtest.h>

#include "client/text/typesetter.hpp"
#include "tests/e2e/harness/files.hpp"

namespace snakeway {
namespace {

std::unique_ptr<Fonts> systemFonts() {
    return std::move(*Fonts::open(""));
}

TEST(Fonts, NamesInAnyScriptHaveAGlyphForEachLetter) {
    const auto fonts = systemFonts();
    for (const auto& [name, letters] :
         {std::pair{"小明", 2U}, {"Cường", 5U}, {"Даша", 4U}, {"Ada 小明", 6U}}) {
        const ShapedLine line = fonts->shape(name, 20, true);
        EXPECT_EQ(line.glyphs.size(), letters) << name;
        for (const ShapedGlyph& glyph : line.glyphs) {
            EXPECT_NE(glyph.id.index, 0U) << name << " has a box in it";
        }
    }
}

// The archives carry few fonts, so a sign that this machine finds in another would be a box there.
TEST(Fonts, EverySignInTheGamesOwnTextIsInItsMainFont) {
    const auto fonts = systemFonts();
    const int mainFace = fonts->shape("a", 20, false).glyphs.at(0).id.face;
    for (const char* layer : {"common", "protocol", "server", "client"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(e2e::sourcePath(layer))) {
            std::string signs = file.is_regular_file() ? e2e::readFile(file.path().string()) : "";
            std::erase_if(signs, [](unsigned char byte) { return byte < 0x80; });
            for (const ShapedGlyph& glyph : fonts->shape(signs, 20, false).glyphs) {
                EXPECT_TRUE(glyph.id.face == mainFace && glyph.id.index != 0) << file << ": " << signs;
            }
        }
    }
}

TEST(Fonts, ArabicIsJoinedAndRunsFromTheRight) {
    const auto fonts = systemFonts();
    const auto glyphsOf = [&](const char* text) { return fonts->shape(text, 20, false).glyphs; };
    const unsigned alef = glyphsOf("ا").at(0).id.index;
    const unsigned loneMeem = glyphsOf("م").at(0).id.index;
    const std::vector<ShapedGlyph> word = glyphsOf("امم");
    ASSERT_EQ(word.size(), 3U);
    EXPECT_EQ(word[2].id.index, alef);
    EXPECT_NE(word[0].id.index, loneMeem);
    EXPECT_NE(word[1].id.index, loneMeem);
}

TEST(Typesetter, StartsItsSheetAgainWhenItIsFullAndLosesNoText) {
    int uploads = 0;
    Typesetter typesetter(systemFonts(), [&](const Image& image, int x, int y) {
        ++uploads;
        EXPECT_LE(x + image.width, Typesetter::kSheetSize);
        EXPECT_LE(y + image.height, Typesetter::kSheetSize);
    });
    const auto set = [&](int size) {
        return typesetter.set(std::array{Label{"ABCDEGHKMNOW", {}, {.size = size}}}).size();
    };
    for (int size = 200; size < 240; ++size) {
        EXPECT_EQ(set(size), 12U * 6);
    }
    const int before = uploads;
    set(239);
    EXPECT_EQ(uploads, before) << "What is on the sheet is not drawn again";
    set(200);
    EXPECT_EQ(uploads, before + 12) << "The first size has made way";
}

}  // namespace
}  // namespace snakeway
