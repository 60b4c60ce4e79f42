#include "client/scene/gates.hpp"

#include <string>

#include "client/scene/tiles.hpp"

namespace snakeway {
namespace {

/// A gate that is still above the arena is shown waiting here, faintly.
constexpr float kWaitingLine = 18;
constexpr float kWaitingOpacity = 0.6F;
/// How long before it enters the arena something is warned of.
constexpr float kGateNotice = 5;
constexpr float kOvertakerNotice = 2.5F;
constexpr float kApproachLength = 560;

Rect areaOf(const CourseView<Scheduled>& piece) {
    return Rect::around(piece.position, toPoint(piece.state.size));
}

/// Until its front reaches the edge of the arena that it comes from; below 0 after that.
float secondsAway(const CourseView<Scheduled>& piece, const Arena& arena) {
    // A unit is 60 Fixed and a second is 60 ticks, so Fixed per tick equals units per second.
    const auto speed = static_cast<float>(piece.state.course.velocity.y);
    const Rect area = areaOf(piece);
    if (speed == 0) {
        return 0;
    }
    return speed > 0 ? -area.bottom() / speed : (boundsOf(arena).height - area.y) / speed;
}

/// From 0 to 1: it swells as an overtaker nears the arena, and fades once it can be seen.
float alarmOf(const CourseView<Scheduled>& piece, const Arena& arena) {
    if (piece.state.course.velocity.y >= 0) {
        return 0;
    }
    const float away = secondsAway(piece, arena);
    return std::clamp(std::min((kOvertakerNotice - away) * 4, 1 + away * 2), 0.F, 1.F);
}

/// From 0 to 1, as a gate's notice begins.
float noticeOf(const CourseView<Scheduled>& piece, const Arena& arena) {
    return std::clamp((kGateNotice - secondsAway(piece, arena)) * 3, 0.F, 1.F);
}

Rect shownAreaOf(const CourseView<Scheduled>& piece) {
    return Rect::around({piece.position.x, std::max(piece.position.y, kWaitingLine)},
                        {areaOf(piece).width, kCell});
}

bool isShown(const DrawContext& context, const CourseView<Scheduled>& piece, const Arena& arena) {
    return noticeOf(piece, arena) > 0 && context.visible.grown(2 * kCell).overlaps(shownAreaOf(piece));
}

/// Under the gate, and low enough that a clock at the top of the screen does not cover it.
float signHeightOf(const DrawContext& context, const Rect& gate) {
    return std::max(gate.bottom() + 8 + context.onScreen(18), context.onScreen(76));
}

void drawChevrons(const DrawContext& context, const CourseView<Scheduled>& opening, float opacity) {
    constexpr float kPitch = 56;
    constexpr int kCount = 4;
    const Rect area = shownAreaOf(opening);
    const float crawl = context.still ? 0 : static_cast<float>(std::fmod(context.time * 1.5, 1));
    for (int index = 0; index < kCount; ++index) {
        const float steps = index + 1 - crawl;
        const float fade = std::min(steps * 2, 1 - steps / kCount);
        context.put(Picture::Chevron, {area.centre().x, signHeightOf(context, area) + 16 + steps * kPitch},
                    52, palette::kGo.faded(fade * opacity));
    }
}

void drawGatePiece(const DrawContext& context, const CourseView<Scheduled>& piece, const Arena& arena) {
    const Rect area = shownAreaOf(piece);
    const float opacity = piece.position.y < kWaitingLine ? noticeOf(piece, arena) * kWaitingOpacity : 1;
    if (piece.state.look == Look::GateBarrier) {
        drawBarrier(context, area, opacity);
    } else {
        drawOpening(context, area, opacity);
    }
}

void drawSign(const DrawContext& context, const CourseView<Scheduled>& piece, const Arena& arena) {
    const Rect area = shownAreaOf(piece);
    const float notice = noticeOf(piece, arena);
    const Color color = (piece.state.payout > 1 ? palette::kGold : palette::kGo).faded(notice);
    const float away = secondsAway(piece, arena);
    std::string sign = piece.state.payout > 1 ? tr("BANK ×{0}", piece.state.payout) : tr("BANK");
    if (away > 0) {
        const int seconds = static_cast<int>(std::ceil(away));
        sign = piece.state.payout > 1 ? tr("BANK ×{0} in {1}", piece.state.payout, seconds)
                                      : tr("BANK in {0}", seconds);
    }
    // Smaller over an opening that looks narrow, or it would run into the next one's.
    const float size = std::clamp(area.width / context.onScreen(5), kNameSize, kPopUpSize);
    context.write(sign, {area.centre().x, signHeightOf(context, area)}, size, color);
}

}  // namespace

void drawApproaches(const DrawContext& context, const View& view) {
    const Arena& arena = view.world->arena;
    const float floor = boundsOf(arena).height;
    const auto eachOpening = [&](auto visit) {
        for (const auto& piece : view.scheduled) {
            if (piece.state.look == Look::GateOpening && noticeOf(piece, arena) > 0) {
                visit(piece, noticeOf(piece, arena));
            }
        }
    };
    eachOpening([&](const CourseView<Scheduled>& piece, float notice) {
        const Rect area = shownAreaOf(piece);
        const Color color = palette::kGo;
        context.batch.fill({area.x, area.centre().y, area.width, kApproachLength},
                           color.faded(0.36F * notice), color.faded(0));
        for (const float edge : {area.x, area.right()}) {
            context.batch.fill({edge - 2, area.centre().y, 4, floor}, color.faded(0.9F * notice),
                               color.faded(0.1F));
        }
    });
    for (const auto& piece : view.scheduled) {
        if (const float alarm = alarmOf(piece, arena); alarm > 0) {
            const Rect area = areaOf(piece);
            context.batch.fill({area.x, floor * 0.55F, area.width, floor * 0.45F}, palette::kDanger.faded(0),
                               palette::kDanger.faded(alarm * (0.5F + 0.1F * context.wave(2.5))));
        }
    }
    eachOpening(
        [&](const CourseView<Scheduled>& piece, float notice) { drawChevrons(context, piece, notice); });
}

void drawGatesAndWarnings(const DrawContext& context, const View& view) {
    const Arena& arena = view.world->arena;
    // Openings last, because their booths cap the ends of the barriers.
    for (const Look look : {Look::GateBarrier, Look::GateOpening}) {
        for (const auto& piece : view.scheduled) {
            if (piece.state.look == look && isShown(context, piece, arena)) {
                drawGatePiece(context, piece, arena);
            }
        }
    }
    for (const auto& piece : view.scheduled) {
        if (const float alarm = alarmOf(piece, arena); alarm > 0) {
            context.put(Picture::Warning, {piece.position.x, boundsOf(arena).height - 48},
                        62 + 5 * context.wave(2.5), Color{}.faded(alarm));
        }
    }
}

void drawGateSigns(const DrawContext& context, const View& view) {
    for (const auto& piece : view.scheduled) {
        if (piece.state.look == Look::GateOpening && !context.distant() &&
            isShown(context, piece, view.world->arena)) {
            drawSign(context, piece, view.world->arena);
        }
    }
}

void drawBarrier(const DrawContext& context, const Rect& area, float opacity) {
    // The picture holds two repeats; the one in its middle has no edge to filter.
    const Frame whole = context.art[Picture::Barrier];
    const Rect shown = area.within(context.visible.grown(2 * kCell));
    forEachTile({shown.x, 0, shown.width, 1}, {kCell, 1}, 0, [&](const GroundTile& tile) {
        const Rect part = Rect{tile.area.x, area.y, kCell, area.height}.within(area);
        const float texels = whole.width / 2 / kCell;
        const Frame frame{whole.x + whole.width / 4 + (part.x - tile.area.x) * texels, whole.y,
                          part.width * texels, whole.height};
        context.batch.picture(frame, {part.centre(), part.size(), 0, Color{}.faded(opacity)});
    });
}

void drawOpening(const DrawContext& context, const Rect& area, float opacity) {
    constexpr float kBoothWidth = 34;
    const float middle = area.centre().y;
    const Color plain = Color{}.faded(opacity);
    context.batch.line({area.x, middle}, {area.right(), middle}, 14, palette::kGo.faded(0.35F * opacity));
    context.batch.line({area.x, middle}, {area.right(), middle}, 4, rgb(0xc8ffdc).faded(opacity));
    // On a sign, so that nobody takes it for cargo to pick up.
    context.batch.disc(area.centre(), 22, palette::kInk.faded(opacity));
    context.batch.disc(area.centre(), 19, rgb(0x1f9e63).faded(opacity));
    context.put(Picture::Cargo, area.centre(), 27, plain);
    context.put(Picture::Booth, {area.x - kBoothWidth * 0.35F, middle}, kBoothWidth, plain);
    context.put(Picture::Booth, {area.right() + kBoothWidth * 0.35F, middle}, kBoothWidth, plain);
}

}  // namespace snakeway
