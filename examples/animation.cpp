// The animation layer on its own: an apple that bounces, and a crown that comes and goes.

#include <array>
#include <chrono>
#include <iostream>
#include <thread>

#include "client/animation/motions.hpp"
#include "client/animation/stage.hpp"
#include "client/desktop/platform/platform.hpp"

namespace {

using namespace snakeway;
using Clock = std::chrono::steady_clock;

constexpr Color kBackground = rgb(0x232846);
constexpr std::array<std::string_view, 4> kPictures{"food", "crown", "monster_still", "monster_hop"};

void load(Preloader& preloader, Canvas& canvas, Batch& batch) {
    while (!preloader.done()) {
        preloader.step();
        batch.fill({0, 0, canvas.size().x, canvas.size().y}, kBackground);
        batch.fill({200, 290, 400 * preloader.progress(), 20}, rgb(0xffc933));
        batch.flush(canvas);
        canvas.present();
    }
}

Sprite& addPicture(Stage& stage, const Atlas& atlas, const std::string& name, Point position) {
    Sprite& sprite = stage.add(name, {});
    sprite.show(atlas.frame(name));
    sprite.position = position;
    sprite.size = atlas.frame(name).size() * 0.75F;
    return sprite;
}

void addCast(Stage& stage, const Atlas& atlas) {
    Sprite& apple = addPicture(stage, atlas, "food", {200, 150});
    apple.addMotion("fall", motion::gravity({0, 1500}));
    apple.addMotion("bounce", [](Sprite& self, float /*seconds*/) {
        if (self.position.y > 500) {
            self.velocity.y = -1000;
        }
        return true;
    });

    Sprite& monster = addPicture(stage, atlas, "monster_still", {400, 480});
    monster.play({atlas.frame("monster_still"), atlas.frame("monster_hop")}, 4);
    monster.layer = 1;
    monster.addMotion("pace", [](Sprite& self, float /*seconds*/) {
        if (!self.hasMotion("walk")) {
            self.flipX = self.position.x > 500;
            self.addMotion("walk", motion::moveTo({self.flipX ? 350.F : 700.F, 480}, 2));
        }
        return true;
    });

    stage.add("rate", {}).position = {20, 24};
}

void addCrown(Stage& stage, const Atlas& atlas) {
    Sprite& crown = addPicture(stage, atlas, "crown", {550, 300});
    crown.addMotion("rise", motion::linear({0, -80}));
    crown.addMotion("fade", motion::fadeTo(0, 2, ease::in));
    crown.addMotion("leave", motion::after(2, motion::expire()));
}

bool isClosed(Window& window) {
    while (const std::optional<InputEvent> event = window.poll()) {
        if (std::holds_alternative<CloseEvent>(*event)) {
            return true;
        }
    }
    return false;
}

void run(Window& window, const Atlas& atlas, Batch& batch) {
    Stage stage;
    addCast(stage, atlas);
    for (Clock::time_point last = Clock::now(); !isClosed(window);) {
        std::this_thread::sleep_until(last + std::chrono::milliseconds(16));
        const Clock::time_point now = Clock::now();
        if (stage.find("crown") == nullptr) {
            addCrown(stage, atlas);
        }
        stage.update(std::chrono::duration<float>(now - last).count());
        stage.find("rate")->caption = {std::to_string(std::lround(stage.framesPerSecond())) +
                                       " frames a second"};
        stage.present(window.canvas(), batch, kBackground);
        last = now;
    }
}

}  // namespace

int main() try {
    auto window = openWindow({.size = Point{800, 600}});
    if (!window) {
        std::cerr << window.problem().message << '\n';
        return 1;
    }
    Canvas& canvas = (*window)->canvas();
    Atlas atlas;
    Batch batch(atlas);
    Preloader preloader;
    atlas.preload(preloader, canvas, assetFolder() + "/art", kPictures);
    load(preloader, canvas, batch);
    if (!preloader.error().empty()) {
        std::cerr << preloader.error() << '\n';
        return 1;
    }
    run(**window, atlas, batch);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
