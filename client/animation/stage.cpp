#include "client/animation/stage.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace snakeway {

void FrameRate::count(float seconds) {
    constexpr float kWindow = 0.5F;
    ++m_frames;
    m_seconds += seconds;
    if (m_seconds >= kWindow) {
        m_perSecond = static_cast<float>(m_frames) / m_seconds;
        m_frames = 0;
        m_seconds = 0;
    }
}

Sprite& Stage::add(std::string name, Sprite sprite) {
    remove(name);
    return m_sprites.emplace_back(Entry{std::move(name), std::move(sprite)}).sprite;
}

Sprite* Stage::find(std::string_view name) {
    if (name.empty()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        m_sprites, [name](const Entry& entry) { return !entry.sprite.expired && entry.name == name; });
    return found != m_sprites.end() ? &found->sprite : nullptr;
}

// Only marked, so that a motion can remove any sprite, its own included, in the middle of an update.
void Stage::remove(std::string_view name) {
    if (Sprite* sprite = find(name)) {
        sprite->expired = true;
        ++m_removed;
    }
}

void Stage::update(float seconds) {
    m_frameRate.count(seconds);
    for (Entry& entry : m_sprites) {
        if (!entry.sprite.expired) {
            entry.sprite.update(seconds);
        }
    }
    m_sprites.remove_if([](const Entry& entry) { return entry.sprite.expired; });
    m_removed = 0;
}

void Stage::draw(Batch& batch, const Rect& visible, int lowest, int highest) const {
    // Each with its place in the list, which orders those of one layer.
    std::vector<std::pair<const Sprite*, std::size_t>> shown;
    for (const auto& [name, sprite] : m_sprites) {
        const float reach = (std::abs(sprite.size.x) + std::abs(sprite.size.y)) * sprite.scale / 2;
        if (!sprite.expired && sprite.layer >= lowest && sprite.layer <= highest &&
            visible.grown(reach).contains(sprite.position)) {
            shown.emplace_back(&sprite, shown.size());
        }
    }
    std::ranges::sort(shown, {},
                      [](const auto& entry) { return std::pair(entry.first->layer, entry.second); });
    for (const auto& [sprite, place] : shown) {
        sprite->draw(batch);
    }
}

void Stage::present(Canvas& canvas, Batch& batch, Color background) const {
    const Rect whole{0, 0, canvas.size().x, canvas.size().y};
    batch.fill(whole, background);
    draw(batch, whole);
    batch.flush(canvas);
    canvas.present();
}

}  // namespace snakeway
