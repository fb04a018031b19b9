#pragma once

#include <vector>

namespace regalia {

/// Where the rules report what happens. One made without a list discards everything.
template <class Event>
class EventSink {
public:
    EventSink() = default;
    explicit EventSink(std::vector<Event>& list) : list_(&list) {}

    /// False if nobody would see an event, so that there is no need to make one.
    bool listening() const { return list_ != nullptr; }

    void add(const Event& event) const {
        if (list_ != nullptr) list_->push_back(event);
    }

private:
    std::vector<Event>* list_ = nullptr;
};

}  // namespace regalia
