#include "tests/support/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    twenty48::testing::isolateFromHome();
    const TestApplication application(argc, argv);
    return twenty48::testing::runTests(TestApplication::arguments());
}
