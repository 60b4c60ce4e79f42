#include "client/screens/hud/net_graphs.hpp"

#include <fmt/format.h>

namespace snakeway {
namespace {

constexpr float kSampleSeconds = 0.2F;
constexpr std::size_t kSampleCount = 50;

struct Graph {
    Phrase label;
    Phrase value;
    /// The graph's full height, unless a sample is higher. Samples above it are drawn as trouble.
    float comfortable;
};

constexpr auto kGraphs = std::to_array<Graph>({{Phrase("Ping"), Phrase("{0} ms"), 100},
                                               {Phrase("Jitter"), Phrase("{0} ms"), 20},
                                               {Phrase("Loss"), Phrase("{0} %"), 5},
                                               {Phrase("Corrections"), Phrase("{0} /s"), 10},
                                               {Phrase("download|Down"), Phrase("{0} kB/s"), 60},
                                               {Phrase("upload|Up"), Phrase("{0} kB/s"), 12},
                                               {Phrase("Frame time"), Phrase("{0} ms"), 34}});

float millisecondsIn(Time time) {
    return std::chrono::duration<float, std::milli>(time).count();
}

}  // namespace

void NetGraphs::update(const NetStats& stats, float seconds) {
    m_frameRate.count(seconds);
    m_worstFrame = std::max(m_worstFrame, seconds);
    m_sinceSample += seconds;
    if (m_sinceSample < kSampleSeconds) {
        return;
    }
    const auto rateOf = [&](std::uint64_t NetStats::* total) {
        return static_cast<float>(stats.*total - std::min(stats.*total, m_sampled.*total)) / m_sinceSample;
    };
    m_samples.push_back({millisecondsIn(stats.ping), millisecondsIn(stats.jitter), stats.loss * 100,
                         rateOf(&NetStats::corrections), rateOf(&NetStats::bytesReceived) / 1000,
                         rateOf(&NetStats::bytesSent) / 1000, m_worstFrame * 1000});
    if (m_samples.size() > kSampleCount) {
        m_samples.pop_front();
    }
    m_sampled = stats;
    m_sinceSample = m_worstFrame = 0;
}

void NetGraphs::draw(Painter& painter, Point corner) const {
    static_assert(kGraphs.size() == kGraphCount);
    if (m_samples.empty()) {
        return;
    }
    painter.flush();
    Rect area{corner.x, corner.y, 372, kGraphCount * 34 + 68};
    painter.rounded(area, 12, palette::kInk);
    area = area.grown(-12);
    for (std::size_t index = 0; index < kGraphCount; ++index) {
        const Graph& graph = kGraphs[index];
        Rect row = cutTop(area, 28, 6);
        const Rect plot = cutRight(row, 3.F * kSampleCount, 10);
        painter.text(tr(graph.label), row, type::kCaption);
        painter.text(tr(graph.value, fmt::format("{:.1f}", m_samples.back()[index])), row,
                     type::kSmall.right());
        painter.rounded(plot, 3, palette::kPanel);
        float top = graph.comfortable;
        for (const Sample& sample : m_samples) {
            top = std::max(top, sample[index]);
        }
        float x = plot.right() - 3.F * m_samples.size();
        for (const Sample& sample : m_samples) {
            const float height = std::max(1.F, plot.height * sample[index] / top);
            painter.rounded({x, plot.bottom() - height, 3, height}, 0,
                            sample[index] > graph.comfortable ? palette::kDanger : palette::kBoost);
            x += 3;
        }
    }
    painter.text(tr("{0} frames a second, {1} starved, {2} reconnects", std::lrint(m_frameRate.perSecond()),
                    m_sampled.starvedFrames, m_sampled.reconnects),
                 cutTop(area, 22, 0), type::kNote);
    painter.text(tr("You are {0} ms ahead, others {1} ms behind", std::lrint(millisecondsIn(m_sampled.lead)),
                    std::lrint(millisecondsIn(m_sampled.interpolationDelay))),
                 cutTop(area, 22, 0), type::kNote);
}

}  // namespace snakeway
