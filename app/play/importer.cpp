#include "app/play/importer.h"

#include "app/common/files.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

namespace twenty48::app {
namespace {

struct ProgramFile {
    QString program;
    QFileInfo file;
};

std::vector<ProgramFile> otherProgramsFiles()
{
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const QString configuration = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    QStringList gnomeFolders{data + "/gnome-2048/",
                             QDir::homePath() + "/.var/app/org.gnome.TwentyFortyEight/data/gnome-2048/"};
    // The game that was played last comes last, and so ends up on the board.
    std::ranges::stable_sort(gnomeFolders, {},
                             [](const QString& folder) { return QFileInfo(folder + "saved").lastModified(); });
    std::vector<ProgramFile> files;
    for (const QString& folder : std::as_const(gnomeFolders)) {
        for (const char* name : {"saved", "scores/grid3", "scores/grid4", "scores/grid5"})
            files.push_back({"GNOME 2048", QFileInfo(folder + name)});
    }
    files.push_back({"2048-Qt", QFileInfo(configuration + "/2048-qt/2048-Qt.conf")});
    return files;
}

/// A Flatpak's data often began as a copy of the other. Gives whether anything is left.
bool dropKnown(formats::Contents& contents, const std::vector<formats::Contents>& known)
{
    for (const formats::Contents& other : known) {
        if (contents.record && other.record && contents.record->game.setup() == other.record->game.setup())
            return false;
        std::erase_if(contents.scores,
                      [&](const formats::ForeignScore& score) { return std::ranges::count(other.scores, score) > 0; });
    }
    return contents.record || !contents.scores.empty();
}

} // namespace

void importContents(Session& session, formats::Contents contents, Session::Owner owner)
{
    if (!contents.record)
        session.addScores(contents.scores);
    else if (contents.format == formats::Format::GameCode)
        session.start(contents.record->game.setup());
    else
        session.open(std::move(*contents.record), owner);
}

OtherProgramsData findOtherProgramsData()
{
    OtherProgramsData data;
    for (const auto& [program, file] : otherProgramsFiles()) {
        if (!file.exists())
            continue;
        try {
            formats::Contents contents = readContentsOfFile(file.filePath());
            if (dropKnown(contents, data.contents))
                data.contents.push_back(std::move(contents));
            data.programs << program;
        } catch (const std::runtime_error&) {
            continue; // The player has asked for nothing yet, so there is nothing to report.
        }
    }
    data.programs.removeDuplicates();
    return data;
}

} // namespace twenty48::app
