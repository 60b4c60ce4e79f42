#include "client/scene/particles.hpp"

#include <utility>

#include "client/animation/motions.hpp"

namespace snakeway {
namespace {

/// Decoration stops at this many sprites, which bounds the cost of a frame in any pile-up.
constexpr std::size_t kMostSprites = 400;
constexpr std::size_t kRoomForBlasts = 100;
constexpr std::size_t kMostPopUps = 40;

void endAfter(Sprite& sprite, float lifetime) {
    sprite.addMotion("fade", motion::fadeTo(0, lifetime, ease::in));
    sprite.addMotion("end", motion::after(lifetime, motion::expire()));
}

}  // namespace

void Particles::burst(Point place, const Burst& burst) {
    for (int index = 0; index < burst.count && hasRoom(); ++index) {
        const bool thrown = burst.gravity > 0;
        const float lifetime = between(0.4F, 0.7F) + (thrown ? 0.2F : 0);
        Sprite& piece = emit(burst.picture, place, burst.size * between(0.7F, 1.2F), burst.tint, lifetime);
        const float angle = thrown ? between(-0.9F, 0.9F) : between(-kPi, kPi);
        piece.velocity = rotated({0, -burst.speed * between(0.5F, 1.1F)}, angle);
        piece.addMotion("fly", thrown ? motion::gravity({0, burst.gravity}) : motion::drag(0.16F));
        piece.addMotion("spin", motion::spin(between(-6, 6)));
    }
}

void Particles::explosion(Point place, float size) {
    constexpr float kLifetime = 0.55F;
    if (!hasRoomForBlast()) {
        return;
    }
    const Art& art = *m_art;
    burst(place, {Picture::Puff, rgb(0x55556b), 5, size * 0.34F, size * 2.4F});
    Sprite& blast = emit(Picture::BlastFire, place, size, {}, kLifetime);
    if (!m_conditions.still) {
        blast.play({art[Picture::BlastFlash], art[Picture::BlastFire], art[Picture::BlastFire],
                    art[Picture::BlastSmoke]},
                   11, false);
        blast.rotation = between(-kPi, kPi);
        blast.addMotion("drift", motion::linear({0, m_conditions.wind * 0.3F}));
    }
    grow(blast, 0.45F, 0.3F);
    burst(place, {Picture::Spark, palette::kGold, 8, size * 0.2F, size * 5});
}

void Particles::ripple(Point place, float size, Color tint) {
    if (hasRoom()) {
        grow(emit(Picture::Ring, place, size, tint, 0.35F), 0.3F, 0.35F);
    }
}

void Particles::exhaust(Point place, Color tint) {
    // Half of the sprite limit is kept for more important effects.
    if (m_conditions.still || m_stage.size() > kMostSprites / 2) {
        return;
    }
    Sprite& puff = emit(Picture::Puff, place, between(17, 25), tint, 0.36F);
    puff.layer = UnderPlayers;
    puff.velocity = {between(-25, 25), 40 + m_conditions.wind * 0.55F};
    grow(puff, 0.4F, 0.36F);
}

void Particles::slash(Point place) {
    if (!hasRoomForBlast()) {
        return;
    }
    for (const float angle : {-0.6F, 0.7F}) {
        Sprite& blade = emit(Picture::Slash, place, 104, {}, 0.45F);
        blade.rotation = angle;
        grow(blade, 0.3F, 0.15F);
    }
}

void Particles::chomp(Point place) {
    if (!hasRoomForBlast()) {
        return;
    }
    for (const float side : {-1.F, 1.F}) {
        const Point shut = place + Point{0, 15 * side};
        Sprite& jaw = emit(Picture::Fangs, shut, 84, {}, 0.6F);
        jaw.flipY = side > 0;
        if (!m_conditions.still) {
            jaw.position.y += 30 * side;
            jaw.addMotion("snap", motion::moveTo(shut, 0.16F, ease::in));
        }
    }
}

void Particles::popUp(const std::string& topic, Point place, std::string text, Color color, float scale) {
    constexpr float kLifetime = 1.1F;
    std::erase_if(m_popUps, [&](const auto& shown) {
        return shown.first == topic || m_stage.find(shown.first) == nullptr;
    });
    if (m_popUps.size() >= kMostPopUps) {
        return;
    }
    place = clearOfPopUps(place);
    m_popUps[topic] = place;
    Sprite& words = m_stage.add(topic, {});
    words.position = place;
    words.layer = Captions;
    words.caption = {std::move(text), {}, letteringOf(m_conditions.popUpSize, color)};
    words.caption->style.scale = scale;
    endAfter(words, kLifetime);
    if (!m_conditions.still) {
        words.scale = 0.4F;
        words.addMotion("pop", motion::scaleTo(1, 0.25F, ease::overshoot));
        words.addMotion("rise", motion::moveTo(place + Point{0, -36}, kLifetime, ease::out));
    }
}

bool Particles::hasPopUpNear(Point place) {
    constexpr float kNear = 150;
    return std::ranges::any_of(m_popUps, [&](const auto& shown) {
        return lengthOf(shown.second - place) < kNear && m_stage.find(shown.first) != nullptr;
    });
}

Sprite& Particles::emit(Picture picture, Point place, float width, Color tint, float lifetime) {
    const Frame frame = (*m_art)[picture];
    Sprite& sprite = m_stage.add(Sprite{});
    sprite.show(frame);
    sprite.position = place;
    sprite.size = {width, width * frame.height / frame.width};
    sprite.tint = tint;
    sprite.layer = OverPlayers;
    endAfter(sprite, lifetime);
    return sprite;
}

void Particles::grow(Sprite& sprite, float from, float duration) const {
    if (!m_conditions.still) {
        sprite.scale = from;
        sprite.addMotion("grow", motion::scaleTo(1, duration));
    }
}

Point Particles::clearOfPopUps(Point place) const {
    constexpr Point kRoom{120, 34};
    for (const float lines : {0.F, -1.F, 1.F, -2.F, 2.F}) {
        const Point tried = place + Point{0, lines * kRoom.y};
        if (std::ranges::none_of(m_popUps, [&](const auto& shown) {
                return std::abs(shown.second.x - tried.x) < kRoom.x &&
                       std::abs(shown.second.y - tried.y) < kRoom.y;
            })) {
            return tried;
        }
    }
    return place;
}

bool Particles::hasRoom() const {
    return !m_conditions.still && m_stage.size() < kMostSprites;
}

bool Particles::hasRoomForBlast() const {
    return m_stage.size() <= kMostSprites + kRoomForBlasts;
}

float Particles::between(float low, float high) {
    return std::uniform_real_distribution(low, high)(m_random);
}

}  // namespace snakeway
