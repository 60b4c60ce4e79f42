#include "tests/support/lossy_path.hpp"

#include <cmath>

namespace snakeway::testing {

double LossyPath::chance() {
    return static_cast<double>(m_random() >> 11U) * 0x1p-53;
}

bool LossyPath::loses(Time now, const LinkQuality& quality) {
    if (quality.burst == Time{}) {
        return chance() < quality.loss;
    }
    while (now >= m_spellEndsAt) {
        m_inBurst = !m_inBurst;
        const double mean = m_inBurst ? 1 : (1 - quality.loss) / quality.loss;
        m_spellEndsAt += std::chrono::ceil<Time>(quality.burst * (mean * -std::log(1 - chance())));
    }
    return m_inBurst;
}

void LossyPath::send(Time now, const LinkQuality& quality, const Datagram& datagram) {
    if (loses(now, quality)) {
        return;
    }
    for (int copies = chance() < quality.duplicates ? 2 : 1; copies > 0; --copies) {
        const auto wobble = std::chrono::duration_cast<Time>(quality.jitter * (chance() - 0.5));
        m_inFlight.emplace(now + quality.roundTrip / 2 + wobble, datagram);
    }
}

std::vector<Datagram> LossyPath::arrivals(Time now) {
    std::vector<Datagram> arrived;
    while (!m_inFlight.empty() && m_inFlight.begin()->first <= now) {
        arrived.push_back(std::move(m_inFlight.extract(m_inFlight.begin()).mapped()));
    }
    return arrived;
}

}  // namespace snakeway::testing
