#include "tests/window/player.h"

#include "app/common/locations.h"
#include "engine/move.h"
#include "tests/support/games.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>
#include <QTextDocumentFragment>

namespace twenty48::testing {

Player::Player(const QStringList& arguments, Past past) : m_skipsOffer(past == Past::Regular)
{
    static std::once_flag prepared;
    std::call_once(prepared, app::prepareApplication);
    launch(arguments);
}

void Player::launch(const QStringList& arguments)
{
    m_program.emplace(m_folder.path(), app::weightsFolder(), m_cache);
    if (std::exchange(m_skipsOffer, false)) {
        m_program->library().notes.put(app::LearnController::offerNotes, {}, {{"settled", true}});
        m_program->library().settings.set({{app::PlayController::helpExplainedName, "yes"}});
    }
    m_program->launch(app::parseLaunch(QStringList{"twenty48"} + arguments, m_folder.path()));
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("the window did not open");
}

void Player::launchWithCache()
{
    m_cache = QDir(m_folder.filePath("cache")).filesystemPath();
    launch();
}

void Player::settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Player::give(ui::Command command)
{
    window().commands()[command]->trigger();
    settle();
}

void Player::press(const QKeySequence& keys)
{
    QTest::keySequence(window().windowHandle(), keys);
    settle();
}

void Player::play(int moves)
{
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    for (; moves > 0 && !game().isOver(); --moves)
        press(arrows[indexOf(
            *std::ranges::find_if(allDirections, [&](Direction way) { return canMove(game().board(), way); }))]);
}

void Player::playToTheEndAtRandom()
{
    const Game played = randomGame(game().rules(), game().setup().seed, 1000);
    for (const Turn& turn : played.playedTurns())
        program().session().play(turn.direction);
}

QAbstractButton* Player::button(const QString& label)
{
    for (QAbstractButton* candidate : window().findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() && candidate->text() == label)
            return candidate;
    }
    return nullptr;
}

void Player::click(const QString& label)
{
    QAbstractButton* target = button(label);
    QVERIFY2(target, qPrintable("no button says " + label));
    QTest::mouseClick(target, Qt::LeftButton);
    settle();
}

void Player::answerFileDialog(const QString& path)
{
    auto* dialog = window().findChild<QFileDialog*>();
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    settle();
}

QString Player::says(const char* bar)
{
    const auto* found = static_cast<ui::MessageBar*>(window().findChild<QWidget*>(bar));
    return found && found->isVisible() ? found->text() : QString();
}

QString Player::reads(const char* label)
{
    const QLabel* found = window().pages().current().findChild<QLabel*>(label);
    return found->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(found->text()).toPlainText()
                                               : found->text();
}

QString Player::shows(const char* widget)
{
    const auto* found = window().findChild<QWidget*>(widget);
    return found && found->isVisible() ? found->accessibleName() : QString();
}

} // namespace twenty48::testing
