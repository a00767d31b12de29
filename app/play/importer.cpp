#include "app/play/importer.h"

#include "app/common/files.h"
#include "engine/input_error.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace twenty48::app {

NeighbourData findNeighbourData()
{
    const QString gnome = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gnome-2048/";
    const QString qt = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/2048-qt/";
    const std::pair<QString, QString> places[] = {
        {"GNOME 2048", gnome + "saved"},        {"GNOME 2048", gnome + "scores/grid3"},
        {"GNOME 2048", gnome + "scores/grid4"}, {"GNOME 2048", gnome + "scores/grid5"},
        {"2048-Qt", qt + "2048-Qt.conf"},
    };
    NeighbourData data;
    for (const auto& [program, path] : places) {
        if (!QFileInfo::exists(path))
            continue;
        try {
            const QByteArray bytes = readPlayerFile(path);
            data.contents.push_back(
                formats::readAnything(bytes.toStdString(), QFileInfo(path).fileName().toStdString()));
            data.programs << program;
        } catch (const std::runtime_error&) {
            continue; // The player has asked for nothing yet, so there is nothing to report.
        }
    }
    data.programs.removeDuplicates();
    return data;
}

void Importer::open(formats::Contents contents)
{
    if (!contents.record) {
        m_library.addForeignScores(contents.scores);
        m_session.refreshBests();
    } else if (contents.format == formats::Format::GameCode) {
        m_session.start(contents.record->game.setup());
    } else {
        openGame(std::move(*contents.record), false);
    }
}

void Importer::adopt(const NeighbourData& data)
{
    for (const formats::Contents& contents : data.contents) {
        if (contents.record)
            openGame(*contents.record, true);
        else
            open(contents);
    }
}

void Importer::openGame(Record record, bool ranked)
{
    SharedGame stored = m_library.twinOf(record.game);
    if (!stored) {
        stored = std::make_shared<StoredGame>(std::move(record));
        stored->ranked = false;
        stored->touched = !stored->game.turns().empty() || stored->game.score() > Score();
    }
    stored->ranked = stored->ranked || ranked;
    m_session.switchTo(stored);
}

} // namespace twenty48::app
