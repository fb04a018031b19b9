#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/files.h"
#include "core/hash.h"
#include "ui/gui.h"

namespace regalia::ui {

class Shell;

/// A screen or a dialog. It never blocks: it draws itself and handles input once in each frame.
class Screen {
public:
    virtual ~Screen() = default;

    /// An Error thrown from here is shown to the player in a notice.
    virtual void frame(Gui& gui, Shell& shell) = 0;

    /// Whether the screens under this one are hidden.
    virtual bool fills_window() const { return false; }

    /// Called before the screen is thrown away by `Shell::start_over` or by quitting.
    virtual void leave(Shell& /*shell*/) {}
};

/// A game that can be saved: what to call it, and how to write it under a name.
struct Savable {
    std::string_view game;  ///< Each game has autosaves of its own, so none pushes out another's.
    Hash state = 0;         ///< The same position is autosaved only once.
    std::string suggested_name;
    std::function<void(const Path& path, const std::string& name)> write;
};

struct Preferences {
    bool animation = true;
    bool edge_scrolling = true;
};

/// What the program offers to a game's screens. Changes to the stack happen after the frame.
class Shell {
public:
    virtual ~Shell() = default;

    virtual void push(std::unique_ptr<Screen> screen) = 0;
    virtual void pop() = 0;

    /// Clears the stack down to the title screen, and opens `screen` on that if one is given.
    virtual void start_over(std::unique_ptr<Screen> screen) = 0;
    virtual void quit() = 0;

    virtual void offer_to_save(Savable game) = 0;
    virtual void offer_to_load() = 0;
    virtual void autosave(const Savable& game) = 0;

    virtual const Path& user_folder() const = 0;
    virtual std::uint64_t next_seed() = 0;
    virtual Preferences& preferences() = 0;

    template <class S, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<S>(std::forward<Arguments>(arguments)...));
    }
};

}  // namespace regalia::ui
