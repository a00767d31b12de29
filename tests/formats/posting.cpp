#include "tests/formats/dressing.h"

#include <QLocale>

namespace twenty48::testing {

QString posted(Dressing& dressing, QStringList lines)
{
    if (dressing.chance(20))
        lines = QStringList(dressing.pick({"```", "```text", "[code]", "~~~"})) + lines + QStringList("```");
    else if (dressing.chance(15) && !dressing.keepsEdges)
        lines = ("    " + lines.join("\n    ")).split('\n');
    if (dressing.chance(40)) {
        lines = QStringList(dressing.pick(
                    {"Help, what now?", "So close to 2048!", "kim — Today at 12:03", "## My 4x4 game",
                     "Is this lost? I have 2 512 tiles", "Posted 3 hours ago by u/kim_2048", "My best score is 20480",
                     "After move 212:", "这局还有救吗", "What can I do", "Here is my board (day 12)"})) +
                QStringList(dressing.below(2), "") + lines;
        dressing.result.needsNote = true;
    }
    if (dressing.chance(30)) {
        lines += QStringList(dressing.below(2), "");
        lines += dressing.pick({"Thanks!", "Left or down?", "I want to merge the 64 and 64", "Edit: I got 4096 :)",
                                "https://example.org/p/abc123", "12 comments", "Any tips for 8192?"});
        dressing.result.needsNote = true;
    }
    if (dressing.result.score == Score() && !lines.join(' ').contains("score", Qt::CaseInsensitive) &&
        !lines.join(' ').contains("pts") && !dressing.scoreShift && dressing.chance(10)) {
        const QString points = dressing.scoreText();
        lines.append(dressing.pick({"Score: %1", "my score is %1", "**Score:** %1", "%1 points"})
                         .arg(dressing.chance(50) ? points : QLocale(QLocale::English).toString(points.toInt())));
    }
    QString text = lines.join('\n');
    if (dressing.chance(12) && !dressing.keepsEdges)
        text = "> " + text.replace("\n", "\n> ");
    if (dressing.chance(4) && !text.contains('\x1b')) {
        for (QChar& character : text)
            character = character.isDigit() ? QChar(0xFF10 + character.digitValue()) : character;
    }
    if (dressing.chance(5))
        text.replace(' ', QChar(0xA0));
    return dressing.chance(20) ? text.replace("\n", "\r\n") : text;
}

} // namespace twenty48::testing
