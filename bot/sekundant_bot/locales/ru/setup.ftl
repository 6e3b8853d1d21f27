# What the host reads in the terminal: `sekundant setup`, and the start of the bot and of the sandbox.

setup-how =
    Чтобы бот заработал в Telegram, ему нужен токен.
    1. Откройте в Telegram https://t.me/BotFather и отправьте /newbot.
    2. Придумайте боту имя, а потом адрес: латиницей, с «bot» на конце.
    3. Скопируйте токен из ответа, вставьте сюда и нажмите Enter.
setup-or-sandbox = Хотите сначала попробовать бота в браузере, без Telegram? Просто нажмите Enter.
setup-ask-token = Токен:
setup-not-pasted = Текст не вставился. Попробуйте правой кнопкой мыши или Shift+Insert.
setup-token-is-name = Это адрес бота. Токен стоит в том же сообщении BotFather ниже: цифры, двоеточие и длинный ряд букв.
setup-token-cut = Это только часть токена. Скопируйте его целиком: цифры, двоеточие и всё, что за ним.
setup-token-shape = Это не похоже на токен. В нём сначала идут цифры, потом двоеточие и длинный ряд латинских букв и цифр.
setup-trying = Проверяю токен…
setup-token-rejected =
    Telegram не принял токен: он скопирован не целиком или отозван.
    Действующий токен покажет BotFather: /mybots, ваш бот, «API Token».
setup-slow-down = Telegram просит обращаться к нему пореже. Подождите минуту и вставьте токен ещё раз.
setup-out-of-reach = Telegram не отвечает: либо нет интернета, либо Telegram в этой сети заблокирован.
setup-other-server = В TELEGRAM_API_URL указан другой сервер вместо Telegram. Проверьте адрес и запущен ли этот сервер.
setup-proxy-how =
    Введите адрес прокси, например socks5://127.0.0.1:1080 или http://имя:пароль@сервер:3128.
    Или включите VPN и нажмите Enter: попробую ещё раз без прокси.
setup-ask-proxy = Прокси:
setup-proxy-shape = Не могу разобрать адрес. Нужен прокси SOCKS или HTTP, с портом после двоеточия: socks5://127.0.0.1:1080.
setup-proxy-mtproto = Это прокси MTProto: он годится для приложения Telegram, но не для ботов. Нужен SOCKS или HTTP.
setup-proxy-silent = Прокси не отвечает. Проверьте, запущен ли он и верны ли адрес и порт.
setup-proxy-refuses = Через этот прокси связаться с Telegram не удалось. Проверьте его вид (socks5 или http), имя и пароль.
setup-written = Токен подошёл. Настройки записаны в файл { $file }
setup-not-private = Закрыть этот файл от других пользователей компьютера не удалось. Берегите его: в нём токен.
setup-overridden = На компьютере задана переменная окружения { $name }, а она важнее файла. Удалите её, иначе бот возьмёт прежнее значение.
setup-link =
    Добавьте бота в группу по этой ссылке:
    https://t.me/{ $username }?startgroup=true
    Когда бот запустится, отправьте в группе /duel@{ $username }
setup-no-groups = Сейчас этого бота нельзя добавлять в группы. Разрешите это у BotFather командой /setjoingroups.
setup-next = Осталось запустить бота: run.bat в Windows, ./run в macOS и Linux или sekundant run.
setup-no-token = Токен не введён, настройки не изменились.
setup-not-reached = Связаться с Telegram не удалось, настройки не изменились.
setup-not-written = Токен подошёл, но записать { $file } не удалось ({ $cause }). Перенесите папку бота туда, где можно создавать файлы.

host-running = Бот @{ $username } работает. Не закрывайте это окно. Чтобы остановить бота, нажмите Ctrl+C.
host-sandbox = Откройте песочницу в браузере: { $url } (Ctrl+C её остановит; ничего не сохраняется).
