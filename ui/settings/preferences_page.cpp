#include "ui/settings/preferences_page.h"

#include "ui/widgets/button.h"

#include <QSlider>

namespace twenty48::ui {

PreferencesPage::PreferencesPage(Settings& settings) : SheetPage(tr("Preferences")), m_settings(settings)
{
    addChoice(tr("Theme"), &Preferences::theme,
              {{tr("Light"), ThemeId::Light},
               {tr("Dark"), ThemeId::Dark},
               {tr("High contrast"), ThemeId::HighContrast},
               {tr("Colour-blind"), ThemeId::ColourBlind}});
    auto* colours = new Button(tr("Choose colours"), this);
    addField(tr("Tiles"), colours);
    connect(colours, &Button::clicked, this, &PreferencesPage::coloursRequested);
    addChoice(tr("Animation"), &Preferences::animation,
              {{tr("Off"), AnimationSpeed::Off},
               {tr("Fast"), AnimationSpeed::Fast},
               {tr("Normal"), AnimationSpeed::Normal},
               {tr("Slow"), AnimationSpeed::Slow}});
    addLanguages();

    addHeading(tr("While you play"));
    addSwitch(tr("Show the clock"), &Preferences::showClock);
    addSwitch(tr("Hide the rival until the end"), &Preferences::hideRival);
    addSwitch(tr("Warn me after a blunder, or when I give away my corner"), &Preferences::warnOfBlunders);

    addHeading(tr("Sound"));
    addSwitch(tr("Play sounds"), &Preferences::playSounds);
    addVolume();

    addHeading(tr("Controls"));
    addSwitch(tr("Show direction buttons"), &Preferences::showDirectionButtons);
    addSwitch(tr("A held key keeps moving"), &Preferences::repeatHeldKeys);
    addSwitch(tr("Reverse trackpad swipes"), &Preferences::reverseTrackpad);
    auto* keys = new Button(tr("Change keys"), this);
    addControl(keys);
    connect(keys, &Button::clicked, this, &PreferencesPage::keysRequested);
}

template <typename Value>
QComboBox* PreferencesPage::addChoice(const QString& label, Value Preferences::* field, Choices<Value> choices)
{
    choices.insert(choices.begin(), Choice<Value>{tr("System"), {}});
    Chooser<Value>* chooser = addChooser(label, std::move(choices), m_settings.preferences().*field);
    connect(chooser, &QComboBox::currentIndexChanged, this,
            [this, field, chooser] { m_settings.set(field, chooser->value()); });
    return chooser;
}

void PreferencesPage::addLanguages()
{
    Choices<QString> languages;
    for (const Language& language : allLanguages)
        languages.push_back({QString::fromUtf8(language.ownName), language.code});
    m_language = addChoice(tr("Language"), &Preferences::language, std::move(languages));
    m_language->setObjectName("language");
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addNote(tr("Languages other than English are model-translated."));
}

void PreferencesPage::addVolume()
{
    auto* slider = new QSlider(Qt::Horizontal, this);
    slider->setObjectName("volume");
    slider->setAccessibleName(tr("Volume"));
    slider->setRange(0, Preferences::fullVolume);
    slider->setSingleStep(5);
    slider->setTracking(false); // Each change is saved, and plays a sound.
    addField(tr("Volume"), slider);
    const auto follow = [this, slider] {
        slider->setEnabled(m_settings.preferences().playSounds);
        slider->setValue(m_settings.preferences().volume);
    };
    follow();
    connect(&m_settings, &Settings::changed, slider, follow);
    connect(slider, &QSlider::valueChanged, this, [this](int volume) { m_settings.set(&Preferences::volume, volume); });
}

void PreferencesPage::addSwitch(const QString& label, bool Preferences::* field)
{
    auto* box = new CheckBox(label, this);
    box->setChecked(m_settings.preferences().*field);
    addControl(box);
    connect(box, &QCheckBox::toggled, this, [this, field](bool on) { m_settings.set(field, on); });
    connect(&m_settings, &Settings::changed, box,
            [this, field, box] { box->setChecked(m_settings.preferences().*field); });
}

} // namespace twenty48::ui
