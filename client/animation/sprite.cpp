#include "client/animation/sprite.hpp"

#include <algorithm>
#include <utility>

namespace snakeway {

void Sprite::play(std::vector<Frame> frames, float framesPerSecond, bool loop) {
    m_frames = std::move(frames);
    m_framesPerSecond = framesPerSecond;
    m_loop = loop;
    m_playedFor = 0;
}

std::optional<Frame> Sprite::frame() const {
    if (m_frames.empty()) {
        return std::nullopt;
    }
    const auto shown = static_cast<std::size_t>(m_playedFor * m_framesPerSecond);
    return m_frames[m_loop ? shown % m_frames.size() : std::min(shown, m_frames.size() - 1)];
}

void Sprite::addMotion(std::string name, Motion motion) {
    removeMotion(name);
    m_motions.push_back({std::move(name), std::move(motion)});
}

void Sprite::removeMotion(std::string_view name) {
    for (NamedMotion& entry : m_motions) {
        entry.removed = entry.removed || entry.name == name;
    }
}

bool Sprite::hasMotion(std::string_view name) const {
    return std::ranges::any_of(
        m_motions, [name](const NamedMotion& entry) { return !entry.removed && entry.name == name; });
}

void Sprite::update(float seconds) {
    m_playedFor += seconds;
    const Point velocityBefore = velocity;

    // A motion may grow the list, so it runs from outside it. Those that it adds start next time.
    const std::size_t count = m_motions.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (m_motions[index].removed) {
            continue;
        }
        Motion running = std::move(m_motions[index].motion);
        const bool goesOn = running(*this, seconds);
        m_motions[index].motion = std::move(running);
        m_motions[index].removed = m_motions[index].removed || !goesOn;
    }
    std::erase_if(m_motions, [](const NamedMotion& entry) { return entry.removed; });

    // The mean velocity makes a fall the same at every frame rate.
    position = position + mix(velocityBefore, velocity, 0.5F) * seconds;
}

void Sprite::draw(Batch& batch) const {
    if (const std::optional<Frame> shown = frame()) {
        const Point signedSize{flipX ? -size.x : size.x, flipY ? -size.y : size.y};
        batch.picture(*shown, {position, signedSize * scale, rotation, tint.faded(opacity), glow});
    }
    if (caption) {
        Label label = *caption;
        label.position = position + label.position;
        label.style.scale *= scale;
        label.style.color = label.style.color.faded(opacity);
        batch.text(std::move(label));
    }
}

}  // namespace snakeway
