#include "ui/settings/shortcuts_page.h"

#include "ui/style/key_names.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>

namespace twenty48::ui {
namespace {

QString keysText(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names << key.toString(QKeySequence::NativeText);
    return legibleKeys(names.join(QStringLiteral("  ·  ")));
}

/// Shows a command's keys. After a click it takes the next key as the new one.
class KeyButton : public Button {
public:
    KeyButton(Settings& settings, Command command, ShortcutsPage* page)
        : Button(QString(), page), m_page(*page), m_settings(settings), m_command(command)
    {
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setObjectName(infoOf(command).name);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        showKeys();
        connect(this, &Button::toggled, this, &KeyButton::showKeys);
        connect(&settings, &Settings::changed, this, &KeyButton::showKeys);
    }

    QSize sizeHint() const override { return Button::sizeHint().boundedTo({1000, fontMetrics().height() + 12}); }

protected:
    bool event(QEvent* event) override
    {
        if (isChecked() && event->type() == QEvent::ShortcutOverride) {
            event->accept();
            return true;
        }
        if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
            showKeys();
        if (event->type() == QEvent::FocusOut)
            setChecked(false);
        return Button::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const QKeyCombination key = m_settings.keymap().layout().readingsOf(*event).constFirst();
        if (!isChecked()) {
            Button::keyPressEvent(event);
        } else if (event->key() == Qt::Key_Escape) {
            setChecked(false);
        } else if (canBeBound(key)) {
            setChecked(false);
            m_page.bind(m_command, key);
        }
    }

private:
    /// Some keys have fixed jobs, a modifier is only the start of a key, and a dead key has no name to store.
    static bool canBeBound(QKeyCombination combination)
    {
        const int key = combination.key();
        const bool isFixed =
            !combination.keyboardModifiers() && ((key >= Qt::Key_1 && key <= Qt::Key_8) || key == Qt::Key_F10);
        const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
                                key == Qt::Key_Super_L || key == Qt::Key_Super_R;
        const bool hasName = QKeySequence(QKeySequence(combination).toString()) == QKeySequence(combination);
        return !isFixed && !isModifier && hasName && key != 0 && key != Qt::Key_unknown && key != Qt::Key_Return &&
               key != Qt::Key_Enter;
    }

    void showKeys()
    {
        QList<QKeySequence> bound = m_settings.keymap().keysFor(m_command);
        while (bound.size() > 1 && isVisible() && fontMetrics().horizontalAdvance(keysText(bound)) > width() * 1.15)
            bound.removeLast();
        const QString keys = bound.isEmpty() ? ShortcutsPage::tr("None") : keysText(bound);
        const QString shown = isChecked() ? ShortcutsPage::tr("Press a key…") : keys;
        setText(QString(shown).replace('&', "&&")); // A single one would mark a mnemonic.
        setAccessibleName(QStringLiteral("%1: %2").arg(infoOf(m_command).label(), shown));
    }

    ShortcutsPage& m_page;
    Settings& m_settings;
    Command m_command;
};

} // namespace

ShortcutsPage::ShortcutsPage(Settings& settings) : SheetPage(tr("Keyboard shortcuts")), m_settings(settings)
{
    setSubtitle(tr("Click a key to change it."));
    for (const CommandInfo& info : allCommands())
        addField(info.label(), new KeyButton(settings, info.command, this));

    addHeading(tr("Fixed keys"));
    addFixedKey(tr("Move"), tr("Keypad 4, 6, 8, 2"));
    addFixedKey(tr("Read a row aloud"), QStringLiteral("1 – 8"));
    addFixedKey(tr("Menu"), keysText({Qt::Key_F10}));
    addFixedKey(tr("Back"), keysText({Qt::Key_Escape}));
    addHeading(tr("In a replay"));
    addFixedKey(tr("Play or pause"), keysText({Qt::Key_Space}));
    addFixedKey(tr("Step"), keysText({Qt::Key_Left, Qt::Key_Right}));
    addFixedKey(tr("Jump"), keysText({Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End}));
    addFixedKey(tr("Bookmark"), keysText({Qt::Key_M}));
    addFixedKey(tr("Show both"), keysText({Qt::Key_S}));
    addFixedKey(tr("Try it again"), keysText({Qt::Key_R}));
    addFixedKey(tr("Next mistake"), keysText({Qt::Key_N}));

    auto* reset = new Button(tr("Restore the default keys"), this);
    addControl(reset);
    connect(reset, &Button::clicked, this, [&settings] { settings.set(&Preferences::keys, {}); });
}

void ShortcutsPage::bind(Command command, QKeyCombination key)
{
    KeyBindings keys = m_settings.preferences().keys;
    QString note = tr("Click a key to change it.");
    for (const CommandInfo& other : allCommands()) {
        if (other.command != command && m_settings.keymap().keysFor(other.command).contains(QKeySequence(key))) {
            note = tr("%1 was taken from “%2”.").arg(keysText({key}), other.label());
            emit spoke(note);
            // It may have been bound on another layout, under another name.
            if (keys.custom().contains(other.command) &&
                m_settings.keymap().layout().nameFor(keys.custom().at(other.command)) == key)
                keys.unbind(other.command);
        }
    }
    setSubtitle(note);
    keys.bind(command, key);
    m_settings.set(&Preferences::keys, keys);
}

void ShortcutsPage::addFixedKey(const QString& label, const QString& keys)
{
    QLabel* shown = makeLabel(keys, this);
    shown->setAlignment(Qt::AlignCenter);
    addField(label, shown);
}

} // namespace twenty48::ui
