; The game's languages. The installer speaks that of Windows, or else the first.

!insertmacro MUI_LANGUAGE English
LangString RecordName ${LANG_ENGLISH} "Twenty48 game record"
LangString GamesAreKept ${LANG_ENGLISH} "Twenty48 will be removed from this folder. Your games and scores are kept."
LangString NeedsWindows10 ${LANG_ENGLISH} "Twenty48 needs Windows 10 or later."
LangString CannotWrite ${LANG_ENGLISH} "This folder cannot be written. Choose another."
LangString WillClose ${LANG_ENGLISH} "Twenty48 is running and will be closed. Your game is saved."
LangString StillRunning ${LANG_ENGLISH} "Twenty48 is still running. Close it and try again."

!insertmacro MUI_LANGUAGE German
LangString RecordName ${LANG_GERMAN} "Twenty48-Spielaufzeichnung"
LangString GamesAreKept ${LANG_GERMAN} "Twenty48 wird aus diesem Ordner entfernt. Deine Spiele und Punktestände bleiben erhalten."
LangString NeedsWindows10 ${LANG_GERMAN} "Twenty48 braucht Windows 10 oder neuer."
LangString CannotWrite ${LANG_GERMAN} "Dieser Ordner ist nicht beschreibbar. Wähle einen anderen."
LangString WillClose ${LANG_GERMAN} "Twenty48 läuft und wird geschlossen. Dein Spiel ist gespeichert."
LangString StillRunning ${LANG_GERMAN} "Twenty48 läuft noch. Schließe es und versuche es erneut."

!insertmacro MUI_LANGUAGE Spanish
LangString RecordName ${LANG_SPANISH} "Registro de partida de Twenty48"
LangString GamesAreKept ${LANG_SPANISH} "Twenty48 se quitará de esta carpeta. Tus partidas y puntuaciones se conservan."
LangString NeedsWindows10 ${LANG_SPANISH} "Twenty48 necesita Windows 10 o posterior."
LangString CannotWrite ${LANG_SPANISH} "No se puede escribir en esta carpeta. Elige otra."
LangString WillClose ${LANG_SPANISH} "Twenty48 está abierto y se cerrará. Tu partida está guardada."
LangString StillRunning ${LANG_SPANISH} "Twenty48 sigue abierto. Ciérralo y vuelve a intentarlo."

!insertmacro MUI_LANGUAGE French
LangString RecordName ${LANG_FRENCH} "Partie enregistrée Twenty48"
LangString GamesAreKept ${LANG_FRENCH} "Twenty48 sera supprimé de ce dossier. Vos parties et vos scores sont conservés."
LangString NeedsWindows10 ${LANG_FRENCH} "Twenty48 nécessite Windows 10 ou une version ultérieure."
LangString CannotWrite ${LANG_FRENCH} "Impossible d’écrire dans ce dossier. Choisissez-en un autre."
LangString WillClose ${LANG_FRENCH} "Twenty48 est ouvert et va être fermé. Votre partie est enregistrée."
LangString StillRunning ${LANG_FRENCH} "Twenty48 est toujours ouvert. Fermez-le, puis réessayez."

!insertmacro MUI_LANGUAGE Japanese
LangString RecordName ${LANG_JAPANESE} "Twenty48 の棋譜"
LangString GamesAreKept ${LANG_JAPANESE} "このフォルダーから Twenty48 を削除します。ゲームとスコアは残ります。"
LangString NeedsWindows10 ${LANG_JAPANESE} "Twenty48 には Windows 10 以降が必要です。"
LangString CannotWrite ${LANG_JAPANESE} "このフォルダーには書き込めません。別のフォルダーを選んでください。"
LangString WillClose ${LANG_JAPANESE} "実行中の Twenty48 を終了します。ゲームは保存されています。"
LangString StillRunning ${LANG_JAPANESE} "Twenty48 がまだ実行中です。終了してからもう一度お試しください。"

!insertmacro MUI_LANGUAGE SimpChinese
LangString RecordName ${LANG_SIMPCHINESE} "Twenty48 对局记录"
LangString GamesAreKept ${LANG_SIMPCHINESE} "将从此文件夹中移除 Twenty48。你的游戏和分数会保留。"
LangString NeedsWindows10 ${LANG_SIMPCHINESE} "Twenty48 需要 Windows 10 或更高版本。"
LangString CannotWrite ${LANG_SIMPCHINESE} "无法写入此文件夹。请另选一个。"
LangString WillClose ${LANG_SIMPCHINESE} "Twenty48 正在运行，即将关闭。你的游戏已保存。"
LangString StillRunning ${LANG_SIMPCHINESE} "Twenty48 仍在运行。请关闭后重试。"

!insertmacro MUI_LANGUAGE TradChinese
LangString RecordName ${LANG_TRADCHINESE} "Twenty48 對局紀錄"
LangString GamesAreKept ${LANG_TRADCHINESE} "將從此資料夾移除 Twenty48。你的遊戲和分數會保留。"
LangString NeedsWindows10 ${LANG_TRADCHINESE} "Twenty48 需要 Windows 10 或更新版本。"
LangString CannotWrite ${LANG_TRADCHINESE} "無法寫入此資料夾。請另選一個。"
LangString WillClose ${LANG_TRADCHINESE} "Twenty48 正在執行，即將關閉。你的遊戲已儲存。"
LangString StillRunning ${LANG_TRADCHINESE} "Twenty48 仍在執行。請關閉後再試一次。"
