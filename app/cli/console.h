#pragma once

#include <QElapsedTimer>
#include <QJsonObject>
#include <QString>

#include <cstdint>
#include <functional>
#include <mutex>

namespace twenty48::cli {

/// Each writes one line to standard output and flushes it. Throws if it cannot be written.
void printLine(const QString& text);
void printJson(const QJsonObject& object);
/// As `printJson`, with one more member: an array whose items are made as they are written, and never held together.
void printJsonWithArray(const QJsonObject& object, const char* name, std::size_t count,
                        const std::function<QJsonObject(std::size_t index)>& itemAt);

/// One line on standard error, after the program's name.
void printError(const QString& text);

/// Reports long work on standard error: a line that is rewritten on a terminal, or else a line every few seconds.
/// Work that ends within a second reports nothing. Safe to call from several threads.
class Progress {
public:
    /// `label` is what is counted, such as "games"; or, for shares, what is being done.
    explicit Progress(QString label);
    ~Progress();

    /// `note` follows the count.
    void report(std::uint64_t done, std::uint64_t total, const QString& note = {});
    /// `done` is 0 to 1.
    void reportShare(double done, bool withTimeLeft = false);

private:
    void print(const QString& amount, const QString& note);

    std::mutex m_mutex;
    QString m_label;
    QElapsedTimer m_sinceStart;
    qint64 m_nextReportMs = 1000;
    bool m_onTerminal;
    qsizetype m_openColumns = 0;
};

} // namespace twenty48::cli
