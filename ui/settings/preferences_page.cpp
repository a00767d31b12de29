#include "ui/settings/preferences_page.h"

#include "ui/settings/languages.h"
#include "ui/widgets/button.h"
#include "ui/widgets/check_box.h"
#include "ui/widgets/containers.h"

#include <QComboBox>

namespace twenty48::ui {

PreferencesPage::PreferencesPage(Settings& settings) : SheetPage(tr("Preferences")), m_settings(settings)
{
    addChoice(tr("Theme"), &Preferences::theme, {tr("Light"), tr("Dark"), tr("High contrast"), tr("Colour-blind")});
    addChoice(tr("Animation"), &Preferences::animation, {tr("Off"), tr("Fast"), tr("Normal"), tr("Slow")});
    addLanguages();

    addHeading(tr("While you play"));
    addSwitch(tr("Show the clock"), &Preferences::showClock);
    addSwitch(tr("Warn me right after a blunder"), &Preferences::warnOfBlunders);

    addHeading(tr("Controls"));
    addSwitch(tr("Show direction buttons"), &Preferences::showDirectionButtons);
    addSwitch(tr("A held key keeps moving"), &Preferences::repeatHeldKeys);
    addSwitch(tr("Reverse trackpad swipes"), &Preferences::reverseTrackpad);
    auto* keys = new Button(tr("Change keys"), this);
    addControl(keys);
    connect(keys, &Button::clicked, this, &PreferencesPage::keysRequested);
}

template <typename Choice>
void PreferencesPage::addChoice(const QString& label, std::optional<Choice> Preferences::* field,
                                const QStringList& names)
{
    QComboBox* chooser = makeChooser(label, QStringList{tr("System")} + names, this);
    const std::optional<Choice> current = m_settings.preferences().*field;
    chooser->setCurrentIndex(current ? static_cast<int>(*current) + 1 : 0);
    addField(label, chooser);
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, field](int index) {
        m_settings.set(field, index > 0 ? std::optional(static_cast<Choice>(index - 1)) : std::nullopt);
    });
}

void PreferencesPage::addLanguages()
{
    QComboBox* chooser = makeChooser(tr("Language"), {tr("System")}, this);
    m_language = chooser;
    chooser->setObjectName("language");
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Language& language : allLanguages)
        chooser->addItem(QString::fromUtf8(language.ownName), QString(language.code));
    chooser->setCurrentIndex(std::max(0, chooser->findData(m_settings.preferences().language)));
    addField(tr("Language"), chooser);
    addNote(tr("Languages other than English are model-translated."));
    connect(chooser, &QComboBox::currentIndexChanged, this,
            [this, chooser] { m_settings.set(&Preferences::language, chooser->currentData().toString()); });
}

void PreferencesPage::addSwitch(const QString& label, bool Preferences::* field)
{
    auto* box = new CheckBox(label, this);
    box->setChecked(m_settings.preferences().*field);
    addControl(box);
    connect(box, &QCheckBox::toggled, this, [this, field](bool on) { m_settings.set(field, on); });
}

} // namespace twenty48::ui
