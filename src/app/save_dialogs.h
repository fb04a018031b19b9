#pragma once

#include <vector>

#include "app/save_folder.h"
#include "ui/screen.h"
#include "ui/widgets.h"

namespace regalia::app {

class SaveDialog final : public ui::Screen {
public:
    SaveDialog(const SaveFolder& folder, ui::Savable game);
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void save(ui::Shell& shell, const std::string& name) const;

    const SaveFolder& folder_;
    ui::Savable game_;
    std::vector<SaveFolder::Entry> entries_;
    ui::TextField name_;
    ui::List list_;
};

class LoadDialog final : public ui::Screen {
public:
    explicit LoadDialog(const SaveFolder& folder) : entries_(folder.list()) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void offer_to_delete(ui::Shell& shell);

    std::vector<SaveFolder::Entry> entries_;
    ui::List list_;
};

}  // namespace regalia::app
