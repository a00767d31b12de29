#include "app/play/neighbour_data.h"

#include "app/common/files.h"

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

} // namespace twenty48::app
