#include "app/storage/sql/raw_file.h"

#include "app/storage/sql/files.h"
#include "app/storage/storage_error.h"

#include <QFile>
#include <QtEndian>

#include <bit>

namespace twenty48::app {
namespace {

constexpr QByteArrayView fileMagic("SQLite format 3\0", 16);
constexpr qsizetype fileHeaderSize = 100;
constexpr qsizetype usualPageSize = 4096;

/// Its lowest bit is set if checksums read words as big-endian.
constexpr quint32 logMagic = 0x377f0682;
constexpr qsizetype logHeaderSize = 32;
constexpr qsizetype frameHeaderSize = 24;
constexpr qsizetype saltSize = 8;

quint32 wordAt(const QByteArray& bytes, qsizetype offset)
{
    return qFromBigEndian<quint32>(bytes.constData() + offset);
}

bool isPageSize(quint32 size)
{
    return size >= 512 && size <= 32768 && std::has_single_bit(size);
}

struct LogChecksum {
    static LogChecksum storedAt(const QByteArray& bytes, qsizetype offset)
    {
        return {wordAt(bytes, offset), wordAt(bytes, offset + 4)};
    }

    LogChecksum with(QByteArrayView bytes, bool bigEndian) const
    {
        const auto word = [&](qsizetype at) {
            return bigEndian ? qFromBigEndian<quint32>(bytes.data() + at)
                             : qFromLittleEndian<quint32>(bytes.data() + at);
        };
        LogChecksum sum = *this;
        for (qsizetype at = 0; at < bytes.size(); at += 8) {
            sum.first += word(at) + sum.second;
            sum.second += word(at + 4) + sum.first;
        }
        return sum;
    }

    bool operator==(const LogChecksum&) const = default;

    quint32 first = 0;
    quint32 second = 0;
};

/// The header of a plain database, which leaves its length to the file's and lists no free pages.
QByteArray plainHeader(qsizetype pageSize)
{
    QByteArray header = fileMagic.toByteArray().leftJustified(fileHeaderSize, 0);
    qToBigEndian(static_cast<quint16>(pageSize), header.data() + 16);
    header.replace(18, 6, QByteArray::fromHex("010100402020")); // No log, and the fixed shares of a page.
    header[47] = 4;                                             // The schema's layout.
    header[59] = 1;                                             // UTF-8.
    return header;
}

} // namespace

FileHeader::FileHeader(const QString& database) : m_bytes(files::contentsOf(database, fileHeaderSize)) {}

bool FileHeader::isSound() const
{
    const auto isJournalKind = [](char byte) { return byte == 1 || byte == 2; };
    return m_bytes.size() == fileHeaderSize && m_bytes.startsWith(fileMagic) && isPageSize(wordAt(m_bytes, 16) >> 16) &&
           isJournalKind(m_bytes[18]) && isJournalKind(m_bytes[19]) && wordAt(m_bytes, 20) == 0x00402020;
}

bool FileHeader::usesLog() const
{
    return isSound() && m_bytes[18] == 2;
}

int FileHeader::formatVersion() const
{
    return isSound() ? static_cast<int>(wordAt(m_bytes, 60)) : 0;
}

WriteAheadLog::WriteAheadLog(const QString& database)
    : m_database(database),
      m_bytes(files::contentsOf(database + "-wal", std::numeric_limits<qint64>::max())),
      m_pageSize(usualPageSize),
      m_bigEndian(std::endian::native == std::endian::big)
{
    if (m_bytes.size() <= logHeaderSize)
        return;

    // 1. The header gives the page size, the byte order, and the salt that marks this round's frames.
    QByteArray salt;
    const bool headerIsWhole = (wordAt(m_bytes, 0) & ~1U) == logMagic && isPageSize(wordAt(m_bytes, 8)) &&
                               LogChecksum().with(QByteArrayView(m_bytes).first(24), (m_bytes[3] & 1) != 0) ==
                                   LogChecksum::storedAt(m_bytes, 24);
    if (headerIsWhole) {
        m_bigEndian = (m_bytes[3] & 1) != 0;
        m_pageSize = wordAt(m_bytes, 8);
        salt = m_bytes.sliced(16, saltSize);
    }
    m_damaged = !headerIsWhole;

    // 2. A frame's checksum goes on from the one stored before it, so each can be checked even after a bad one.
    const qsizetype frameSize = frameHeaderSize + m_pageSize;
    std::size_t committed = 0;
    bool skipped = false;
    for (qsizetype frame = logHeaderSize; frame + frameSize <= m_bytes.size(); frame += frameSize) {
        const QByteArray frameSalt = m_bytes.sliced(frame + 8, saltSize);
        const qsizetype previous = frame == logHeaderSize ? 24 : frame - frameSize + 16;
        if ((!salt.isEmpty() && frameSalt != salt) || !isChecked(frame, previous)) {
            skipped = true;
            continue;
        }
        salt = frameSalt;
        m_frames.push_back(frame);
        // 3. A transaction's last frame gives the database's length.
        if (wordAt(m_bytes, frame + 4) != 0) {
            committed = m_frames.size();
            m_damaged = m_damaged || skipped;
        }
    }
    m_frames.resize(committed);
}

bool WriteAheadLog::isChecked(qsizetype frame, qsizetype previousChecksum) const
{
    const QByteArrayView bytes = QByteArrayView(m_bytes).sliced(frame);
    return wordAt(m_bytes, frame) != 0 && LogChecksum::storedAt(m_bytes, previousChecksum)
                                                  .with(bytes.first(8), m_bigEndian)
                                                  .with(bytes.sliced(frameHeaderSize, m_pageSize), m_bigEndian) ==
                                              LogChecksum::storedAt(m_bytes, frame + 16);
}

void WriteAheadLog::foldInto(const QString& copy) const
{
    QFile original(m_database);
    QFile folded(copy);
    const auto expect = [](bool done, const QFile& file) {
        if (!done) {
            throw StorageError(file.error() == QFile::ResourceError ? StorageError::Kind::DiskFull
                                                                    : StorageError::Kind::Unavailable,
                               file.errorString());
        }
    };
    const auto put = [&](qint64 offset, QByteArrayView bytes) {
        expect(folded.seek(offset) && folded.write(bytes.data(), bytes.size()) == bytes.size(), folded);
    };
    expect(folded.open(QIODevice::WriteOnly | QIODevice::Unbuffered), folded);
    qint64 size = files::sizeOf(m_database);
    expect(size == 0 || original.open(QIODevice::ReadOnly | QIODevice::Unbuffered), original);
    for (qint64 offset = 0; offset < size; offset += 1 << 20) {
        const qint64 wanted = std::min<qint64>(size - offset, 1 << 20);
        const QByteArray block = original.read(wanted);
        expect(block.size() == wanted, original);
        put(offset, block);
    }
    for (const qsizetype frame : m_frames) {
        const qint64 offset = qint64{wordAt(m_bytes, frame) - 1} * m_pageSize;
        put(offset, QByteArrayView(m_bytes).sliced(frame + frameHeaderSize, m_pageSize));
        size = std::max(size, offset + m_pageSize);
    }
    put(0, plainHeader(m_pageSize));
    expect(folded.resize((size / m_pageSize + 1) * m_pageSize), folded);
}

} // namespace twenty48::app
