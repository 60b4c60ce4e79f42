#include "server/shell/web/hub.hpp"

#include <algorithm>
#include <cassert>

namespace snakeway::web {

bool Hub::enter(Time now, Stream& stream) {
    if (m_streams.size() >= m_most) {
        return false;
    }
    Allowance& allowance = m_addresses[stream.remote.ip];
    if (allowance.connections >= m_most / kAddressShare || !allowance.requests.take(now)) {
        return false;
    }
    ++allowance.connections;
    m_streams.insert(&stream);
    return true;
}

void Hub::leave(Stream& stream) {
    if (m_streams.erase(&stream) == 0) {
        return;
    }
    --m_addresses.at(stream.remote.ip).connections;
    if (stream.link != 0) {
        Link& link = m_links.at(stream.link);
        std::erase(link.streams, &stream);
        if (link.streams.empty()) {
            m_tokens.erase(link.token);
            m_links.erase(stream.link);
        }
    }
}

bool Hub::allowRequest(Time now, const Stream& stream) {
    return m_addresses.at(stream.remote.ip).requests.take(now);
}

void Hub::attach(Stream& stream, const std::string& token) {
    assert(stream.link == 0);
    const Token key{stream.remote.ip, token};
    const auto known = m_tokens.find(key);
    const std::uint64_t id = known != m_tokens.end() ? known->second : ++m_lastLink;
    Link& link = m_links.try_emplace(id, Link{.endpoint = stream.remote, .token = key}).first->second;
    if (link.streams.size() >= kMostSocketsPerLink) {
        std::ranges::min(link.streams, {}, &Stream::deadline)->close();
    }
    link.endpoint.link = stream.link = id;
    link.streams.push_back(&stream);
    if (!token.empty()) {
        m_tokens[key] = id;
    }
}

void Hub::receive(Time now, const Stream& stream, ByteView datagram) {
    if (m_addresses.at(stream.remote.ip).datagrams.take(now)) {
        m_mailbox.put(m_links.at(stream.link).endpoint, datagram);
    }
}

Stream* Hub::Link::nextClear() {
    for (std::size_t tried = 0; tried < streams.size(); ++tried) {
        if (Stream* stream = streams[turn++ % streams.size()]; stream->clear()) {
            return stream;
        }
    }
    return nullptr;
}

void Hub::send(std::vector<Parcel> parcels) {
    std::map<std::uint64_t, Stream*> chosen;
    for (Parcel& parcel : parcels) {
        const auto [choice, isNew] = chosen.try_emplace(parcel.peer.link);
        if (const auto link = m_links.find(parcel.peer.link); isNew && link != m_links.end()) {
            choice->second = link->second.nextClear();
        }
        if (choice->second != nullptr) {
            choice->second->send(std::move(parcel.datagram));
        }
    }
}

bool Hub::sweep(Time now) {
    for (Stream* stream : m_streams) {
        if (stream->deadline <= now) {
            stream->close();
        }
    }
    std::erase_if(m_addresses, [now](const auto& entry) {
        const Allowance& allowance = entry.second;
        return allowance.connections == 0 && allowance.requests.rested(now) &&
               allowance.datagrams.rested(now);
    });
    return !m_addresses.empty();
}

}  // namespace snakeway::web
