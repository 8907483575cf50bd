## The page in a browser

## The page: the frame

page-play = Oyna
page-races = Yarışlar
page-scores = Skorlar
page-players = Oyuncular
page-language = Dil
page-change-name = Adını değiştir: { $name }
page-commands = Komut kutusu
page-command-tip = Bir komut: yardım
page-command = Komut
page-send = Gönder
page-close = Kapat
page-connecting = Bağlanıyor…
page-reconnecting = Yeniden bağlanıyor…
page-reconnect = Yeniden bağlan
page-line-silent = Sunucu yanıt vermiyor.
page-line-back = Bağlantı kopmuştu, yeniden kuruldu.
page-origin-refused = Sunucu bu sayfanın adresini kendi adresi olarak tanımıyor. Yönetici public-url ayarını yapmalı ya da vekil sunucunun Host başlığını iletmesini sağlamalı.
page-websocket-blocked = Sunucu yanıt veriyor, ama WebSocket bağlantısı geçemiyor. Aradaki vekil sunucu ya da güvenlik duvarı WebSocket'e izin vermeli.
page-bad-address = O adreste gömülü bir şey yok.
page-old-browser = Bu tarayıcı oyun için çok eski. En az iOS ya da Safari 15.4, Chrome 92 ya da Firefox 98 gerekir.
page-idle = Orada mısın? Boş duran bağlantı yakında kapanır.
page-previous-page = Önceki sayfa
page-next-page = Sonraki sayfa

## The page: the menu

page-headline = Buralarda bir hazine var.
page-tagline = Onu bu ağdaki herkesten daha az hamlede bul.
page-dig = Kazı
page-hotcold = Sıcak-soğuk
page-championship = Şampiyona
page-hunt = Hazine avı
page-dig-about = Ters mayın tarlası: tüm hazineleri az kazıyla bul.
page-hotcold-about = Her kazı en yakın hazinenin uzaklığını söyler.
page-championship-about = Giderek büyüyen beş tahta, tek toplam.
page-hunt-about = Mesafelere bakarak muhafızlı beş elmasa yürü.
page-play-game = Oyna: { $game }
page-options = Seçenekler: { $game }
page-news = Haberler
page-news-first-place = { $name } birinci oldu: { $game }, puan { $score }.
page-news-race = { $name } bir yarış açtı ({ $game }): { $code }
page-news-host-race = Yönetici bir yarış açtı ({ $game }): { $code }
page-news-announcement = Yönetici: { $text }
page-game-goes-on = Oyunun sürüyor.
page-game-left = Bir oyunu yarıda bıraktın.
page-to-game = Oyuna dön
page-still-in-room = Hâlâ { $code } odasındasın.
page-also-in-a-terminal = Aynı oyunlar, terminalde:

## The page: dialogs

page-rows = Satır
page-cols = Sütun
page-treasures = Hazine
page-board-size = Tahtanın boyutu
page-usual-size = Alışılmış boyut için bunları boş bırak.
page-variant = Hangi oyun?
page-seed = İstersen tohum
page-seed-about = Tohum her seferinde aynı tahtayı verir; sıralamaya girmez.
page-bad-seed = Tohum, yalnızca rakamlardan oluşan bir tam sayıdır.
page-bad-size = Satır, sütun ve hazine sayılarının her biri 1 ya da daha büyük bir tam sayıdır.
page-your-name = Adın
page-made-top-ten = İlk ondasın!
page-save = Kaydet
page-cancel = Vazgeç
page-sure = Emin misin?
page-yes = Evet
page-no = Hayır
page-leaving-game = Bu, oyununu yarıda bırakır.

## The page: a game

page-ranked = sıralamalı
page-practice = Alıştırma
page-unstored = sıralamasız, kaydedilmez
page-digs = Kazı
page-steps = Adım
page-left = Kalan
page-lives = Can
page-round = Tur
page-total = Toplam
page-board = Tahta
page-cell = Satır { $row }, sütun { $col }
page-closed = kapalı
page-marked = işaretli
page-treasure = hazine
page-diamond = elmas
page-caught = muhafız
page-hunter = avcı
page-maybe-diamond = belki elmas { $number }
page-maybe-guard = belki muhafız
page-found = bulundu
page-distances = Mesafeler
page-hunter-at = Avcı { $row }. satır, { $col }. sütunda
page-up-step = Yukarı
page-down-step = Aşağı
page-left-step = Sola
page-right-step = Sağa
page-mark = İşaretle
page-mark-is-safe = İşaretli kare kazılmaz. İşareti uzun basış, sağ tık ya da M kaldırır.
page-menu = Menü
page-leave = Ayrıl
page-how-to-play = Nasıl oynanır
page-dig-rules = Tüm hazineleri en az kazıyla bul. Boş bir kare, 8 komşusundan kaçında hazine olduğunu gösterir; bulunanlar da sayılır.
page-hotcold-rules = Boş bir kare en yakın hazinenin uzaklığını gösterir: satır farkı artı sütun farkı. Toplananlar da sayılır, yani sayılar hiç değişmez.
page-hunt-rules = Beş gizli elmasa en az adımda yürü. Her birinin yanında gizli bir muhafız var: yakalanırsan başa döner, bir can yitirirsin.
page-field-controls = Kazmak için tıkla ya da dokun. Sağ tık ya da uzun basış kareyi boş diye işaretler. Klavyede: oklar, Boşluk ve M.
page-hunt-controls = Ok tuşları, W A S D ya da düğmelerle yürü veya avcının yanındaki kareye dokun.
page-other-keys = Tekrarda sol ve sağ oklar birer hamle ilerletir, Home ve End başa ve sona atlar. / tuşu bu kutuyu açar, Esc kapatır.
page-new-game = Yeni oyun: { $game }.
page-met-treasure = HAZİNE!
page-met-nothing = { $row },{ $col } boş, { $clue } gösteriyor.
page-met-diamond = ELMAS! { $number }. elmas bulundu.
page-met-guard = Avcı { $cell } karesinde muhafıza yakalandı! Başa döndü.
page-met-last-guard = Avcı { $cell } karesinde muhafıza yakalandı ve canı kalmamıştı.
page-last-life = Dikkat: bir daha yakalanırsan kaybedersin.
page-opened = Açılan kare: { $count }.
page-round-won = { $number }. tur { $digs } kazıda bitti. Sıradaki tahtaya!
page-field-won = Tüm hazineler bulundu!
page-hunt-won = Beş elmasın hepsi!
page-hunt-lost = Av kaybedildi
page-your-rank = Skor tablosunda { $rank }. sıra.
page-table-missed = Bu kez ilk ona giremedin: puanın şundan az olmalı: { $to_beat }.
page-tables-full = Bu sonuç sıralamaya girmiyor: yeni tabloya yer kalmadı.
page-result-not-stored = Üzgünüz, sonuç kaydedilemedi: sunucunun diski hata verdi. Yöneticiye söyle.
page-not-yet-stored = Sunucunun diski yanıt vermedi; bu henüz kaydedilmedi. Sunucu denemeyi sürdürüyor, gerisi sonra gelecek.
page-again = Yeniden oyna
page-same-board = Aynı tahta, bir arkadaşının komut kutusu için:

## The page: the coach

page-coach = Koç
page-hint = İpucu
page-odds = Olasılık
page-percent = %{ $number }
page-hinted = İpucu: { $move }
page-estimate = { $odds } (tahmin)
page-forced-why = Kesin: { $clue } karesindeki { $shows } için başka olası kare kalmadı.
page-certain-why = Kesin: sayılara uyan her yerleşimde orada hazine var.
page-likeliest-why = { $odds } ve daha olası bir kare yok.
page-informative-why = { $odds } ve şansına göre olasılıkları en iyi bu böler.
page-opening-why = { $odds }, ama 0 çıkıp çevresini bedava açması olası.
page-searched-why = { $odds } ve hâlâ uyan tüm yerleşimlerde en az kazıya bu götürür.
page-towards-why = Bu, { $diamond }. elmasa doğru götürür. Orada muhafız riski { $odds }.
page-locating-why = Bu, elmasların yerini daraltır. Orada muhafız riski { $odds }.
page-detour-why = Riskler düşünülünce en iyi yol bu. Orada muhafız riski { $odds }.
page-odds-hunt = Her karenin elmas olasılığı; şimdiye dek görülen mesafelere göre bir tahmin.
page-odds-exact = Her kapalı karenin kesin hazine olasılığı.
page-odds-estimated = Her kapalı karenin hazine olasılığı; hepsi sayılamadığı için bir tahmin.
page-likeliest = En olası kareler: { $cells }.
page-review = İnceleme
page-usual = Olağan
page-cost = Bedel
page-score = Puan
page-costliest = En pahalı hamleler
page-all-moves = Tüm hamleler
page-pick-a-move = Görmek için bir hamle seç.
page-through-the-game = Oyun boyunca bedel ve şans
page-yours = Senin hamlen
page-coachs = Daha iyisi
page-board-before = { $number }. hamleden önceki tahta
page-retry = { $number }. hamleyi yeniden dene
page-second-try = İkinci deneme
page-back-to-review = İncelemeye dön
page-trail = İz
page-round-scores = Turlara göre: { $scores }
page-walked = yürünmüş
page-missed = bulunmamış hazine
page-luck = Şans
page-bad-luck-term = Şanssızlık
page-not-played-term = Oynanmayan
page-practise = Koçla alıştırma yap
page-puzzle = Bulmaca
page-next-puzzle = Sıradaki bulmaca
page-try-puzzle = Oyunlarından bir bulmaca çöz
page-risk = Risk
page-risk-about = Kırmızı noktalar, muhafız saklıyor olabilecek en yakın kareleri gösterir.
page-move = Hamle
page-outcome = Sonuç
page-wasted = boşa gitti
page-better = daha iyisi: { $move }
page-left-out = Atlanan hamleler: { $count }

## The page: tables, players, watching and replays

page-top-ten = İlk on
page-no-results = Henüz sonuç yok. Birincilik seni bekliyor.
page-for-the-wall = Projektör için
page-replay = Tekrar
page-replay-of = Tekrar: { $name }
page-first = Başa
page-back = Bir hamle geri
page-next = Bir hamle ileri
page-last = Sona
page-autoplay = Oynat
page-pause = Duraklat
page-you = sen
page-at-menu = menüde
page-is-watching = izliyor
page-watch = İzle
page-watch-name = İzle: { $name }
page-watching = İzliyorsun: { $name }
page-not-playing = Oyuna başlaması bekleniyor: { $name }.

## The page: history

page-history = Geçmiş
page-your-games = Oyunların
page-history-of = Oyunlar: { $name }
page-no-games = Henüz oyun yok. Hamle yapılan her oyun, bitince buraya gelir.
page-game-id = Oyun { $id }
page-no-such-game = O oyun henüz bitmedi ya da böyle bir oyun yok.

## The page: the player and the key

page-welcome-back = Yeniden hoş geldin, { $name }.
page-thats-me = Bu benim
page-not-me = Ben değilim
page-not-me-about = Bu tarayıcı oyuncuyu unutur, sen de yeni bir konuk olarak devam edersin.
page-elsewhere = Şu anda başka bir sekmede ya da cihazda oynuyorsun.
page-continue-here = Burada devam et
page-other-device = Başka bir cihaz
page-other-device-about = Anahtarın; adını, oyunlarını ve kaldığın yeri başka bir cihaza taşır.
page-show-key = Anahtarımı göster
page-your-key = Anahtarın
page-key-picture = QR kodu olarak anahtarın
page-key-about = Bunu diğer cihazla tara ya da anahtarı orada yaz. Kimseye gösterme: anahtarı olan senin yerine oynayabilir.
page-no-key = Sunucu şu anda anahtar yapamıyor. Birazdan yeniden dene.
page-have-key = Başka bir cihazdaki anahtar
page-log-in = Giriş yap
page-are-you = Sen { $name } misin?
page-yes-own = Evet, kendi cihazımda
page-yes-shared = Evet, ortak bir bilgisayarda
page-shared-about = Sayfayı kapattıktan birkaç dakika sonra girişin sona erer.
page-login-ends = Buradaki girişin, sayfayı kapattıktan { $time } sonra biter. Adının altındaki “Ben değilim” onu hemen bitirir.
page-login-ended = Bu tarayıcıdaki son giriş sona erdi. Anahtarınla giriş yap.
page-key-void = Anahtarın artık çalışmıyor. Öğretmeninden yenisini iste.
page-link-refused = Bu bağlantıyla bu tarayıcıda giriş yapılamaz. Giriş yapmak için anahtarını yaz.
page-no-key-here = Anahtarın ortak bir bilgisayarda gösterilmez.
page-forget-guest = { $name } unutulsun mu?
page-forget-guest-about = Bu konuğun adını ve oyunlarını yalnızca anahtarı geri getirir. Bunlar seninse önce anahtarı bir yere yaz.
page-show-guests-key = Anahtarı göster: { $name }
page-forget = Unut
page-whose-games = Bu oyunlar senin mi?
page-whose-games-about = Bu tarayıcıda { $guest } adıyla oynanan oyunlar: { $count }. Seninse { $name } adına geçerler.
page-games-are-mine = Evet, benim
page-games-are-not-mine = Hayır, onlarsız başla
page-replaces = Bu tarayıcı o zaman şu oyuncuyu unutur: { $name }. Onu yalnızca kendi anahtarı geri getirir.

## The page: races

page-race = Yarış
page-race-about = Herkes aynı anda aynı tahtayı alır. En az hamle kazanır.
page-open-race = Yarış aç
page-open-rooms = Açık odalar
page-no-rooms = Açık oda yok. Bir tane aç ve arkadaşlarını çağır.
page-have-code = Kodun var mı?
page-race-code = Yarış kodu
page-join = Katıl
page-enter = Odaya dön
page-racers = Yarışçılar: { $count }
page-more-racers = Ve { $count } kişi daha
page-lobby = başlamayı bekliyor
page-running = sürüyor
page-over = bitti
page-invite = Ötekiler bunu tarar ya da bağlantıyı açar.
page-name-tip = Ötekiler seni tanısın diye bir ad al
page-start = Yarışı başlat
page-end = Yarışı bitir
page-rematch = Rövanş
page-waiting-for = Yarışı başlatması bekleniyor: { $name }.
page-now-opener = Bu odanın yarışlarını artık sen yönetiyorsun.
page-only-watch = Yalnızca izle
page-time-limit = Süre sınırı
page-time-left = Süre
page-add-bot = Bot ekle
page-bot = bot
page-easy = Kolay
page-medium = Orta
page-hard = Zor
page-put-out = Çıkar: { $name }
page-standings = Sıralama
page-place = Derece
page-your-place = Derece { $place }/{ $of }
page-race-over = Yarış bitti
page-waiting-for-others = Derecen yarış bitince belli olur.
page-result-removed = Yönetici bu yarıştaki sonucunu sildi. Bu sonuç derece ve puan almaz.
page-waiting-status = hazır
page-racing-status = yarışıyor
page-away-status = koptu
page-won-status = bitirdi
page-lost-status = kaybetti
page-left-status = ayrıldı
page-unfinished-status = bitiremedi

## The page: duels

page-duel-about = İki oyuncu, tek tahta. Senin ıskan rakibinin ipucu.
page-duel-rules = Hazine senin olur ve yine kazarsın. Boş bir kare, 8 komşusundan kaçında hazine olduğunu ikinize de gösterir ve sıra geçer. Hazinelerin yarıdan fazlasını bulan kazanır. 30 saniyede yapılmayan kazı rastgele yapılır.
page-odd-treasures = Düelloda hazine sayısı tek olmalı.
page-seeking = Rakip bekleniyor…
page-awaiting = { $name } kabul etsin diye bekleniyor…
page-or-a-bot = Ya da hemen bir botla oyna
page-invite-somebody = Birini çağır
page-duel-name = Düelloya çağır: { $name }
page-invited = { $name } seni çağırıyor: { $game }
page-accept = Kabul et
page-decline = Reddet
page-rated = reytingli
page-unrated = reytingsiz
page-theirs = rakibin hazinesi
page-their-last = rakibin son kazısı
page-give-up = Pes et
page-opponents-turn = Sıra rakipte
page-new-opponent = Yeni rakip
page-rating = Reyting
page-rating-change = Değişim
page-by-rating = Reytinge göre
page-rating-tip = Kayıtlı oyuncuların düelloları reytinge girer.
page-duel-won = kazandı
page-dug = Kazı
page-through-the-duel = Düello boyunca kazanma şansın

## The page: rankings and progress

page-today = Bugün
page-average = Ortalama
page-bots = Botlar
page-today-about = Her oyuncunun bugünkü en iyisi.
page-average-about = Kayıtlı oyuncular, son sıralamalı oyunlarına göre. Bırakılan oyun da sayılır.
page-skill = Beceri
page-skill-about = Kayıtlı oyuncular, son sıralamalı oyunlarının ortalama bedeline göre: şans ne yaparsa yapsın seçimlerinin eklediği hamleler. Düşük olan iyidir. 5 oyun gerekir.
page-bots-about = Programlar, ortalamalarına göre.
page-my-class = Sınıfım
page-class = sınıf { $name }
page-refresh = Yenile
page-me = Ben
page-progress = Gelişim
page-games = Oyun: { $count }
page-best = En iyi
page-place-today = Bugünkü sıra
page-by-average = Ortalamaya göre
page-games-needed = Ortalamaya kalan oyun: { $count }
page-streak = Günlük seri
page-lower-is-better = Son sıralamalı oyunlar. Düşük olan iyi.
page-recent-scores = Puanlar, en eskiden başlayarak: { $scores }

## The page: registering

page-register = Kaydol
page-own-a-name = Bir adı kendine ayır
page-register-about = Kayıtlı bir ad yalnızca senindir. Onunla ortalaman, günün tahtası ve meydan okumalar olur.
page-keep-name = { $name } adı sende kalsın; ortalaman ve günün tahtası da olsun.
page-name-taken = Bu ad alınmış. Başka bir ad seç; seninse anahtarınla giriş yap.
page-name-owned = Bir konuk { $name } adını alamaz. Bu ad seninse giriş yap.
page-name-fixed = Adın bir sınıf listesinde, bu yüzden onu yalnızca yönetici değiştirebilir.
page-name-is-yours = { $name } adı artık senin
page-write-it-down = Bu anahtarı bir yere yaz ve kimseye gösterme. Yeniden onunla giriş yaparsın; parola yok.
page-written-down = Bir yere yazdım
page-own-device = Bu benim kendi cihazım
page-browser-keeps = Bu tarayıcıda girişin açık kalır.
page-i-have-a-key = Anahtarım var
page-members-only = Burada yalnızca yöneticinin eklediği oyuncular oynar. Sana verilen anahtarla giriş yap.

## The page: challenges

page-challenges = Meydan okumalar
page-challenge = Meydan okuma
page-challenge-about = Gizli bir tahta ve her kayıtlı oyuncuya tek deneme.
page-boards = Tahtalar
page-own-boards = herkese { $games }
page-shared-board = herkese aynı
page-next-board = Oyun { $number }/{ $games }
page-challenge-code = Meydan okuma kodu
page-open-challenge = Meydan okuma aç
page-open-for = Ne kadar süreyle?
page-open-it = Aç
page-daily = Günün tahtası
page-daily-of = Günün tahtası, { $day }
page-homework = Ödev, { $name }
page-challenge-by = Meydan okuma, açan: { $name }
page-to-go = kalan { $time }
page-has-closed = kapandı
page-one-try = tek deneme
page-played = oynandı
page-trying-status = oynuyor
page-tried = Tek denemeni kullandın.
page-too-late = Bu meydan okuma kapandı.
page-still-secret = İnceleme, meydan okuma kapanana dek bekler.
page-copy = Kopyala
page-copied = Kopyalandı.
page-copy-by-hand = Metin seçildi. Tarayıcının kendi komutuyla kopyala.

## The page: running a room

page-join-late = Kalan süreyle katıl
page-waiting-for-host = Yöneticinin yarışı başlatması bekleniyor.
page-run-room = Oda yönetimi
page-next-game = Sıradaki oyun
page-up-next = Sırada: { $game }
page-time-to-go = Kalan süre
page-newcomers = Sonraki yarış için yeni gelen: { $count }
page-lock = Kilitle
page-unlock = Kilidi aç
page-locked = kilitli
page-lock-about = Kilitli odaya yeni kimse katılamaz.
page-putting-out = { $name } odadan çıkarılır ve sen izin verene dek geri dönemez.
page-is-put-out = Çıkarıldı: { $name }
page-admit = Geri al
page-ending-race = Yarış, henüz bitirmeyenler dahil herkes için biter.
page-leaving-as-opener = Ayrılırsan bu odayı artık sen yönetmezsin.
page-leaving-room = Bu, seni { $code } odasından ve sıradaki yarışından çıkarır.
page-sitting-out = Sıradaki yarışı yalnızca izlersin, ona katılmazsın.
page-last-race = Son yarış
page-by-place = Sıraya göre
page-by-name = Ada göre
page-overall = Genel
page-points = Puan
page-your-overall = Genel: { $place }/{ $of }
page-leader = Lider: { $name }. Puan: { $points }
page-no-such-race = Bu kodla bir yarış ya da meydan okuma yok. Harflerini kontrol et.
page-nobody-races = Yarışta henüz kimse yok. Katılan olmasını bekle ya da bir bot ekle.
page-name-given = Yönetici adını değiştirdi: { $name }.
page-you-are-host = Yöneticisin.
page-open-host-console = Konsolu aç
page-no-longer-host = Artık yönetici yetkin yok.
page-token-again = Yönetici anahtarını yeniden yaz.
page-list-first = Sıra numarası yalnızca bu kutunun az önce gösterdiği listede geçerlidir. Önce bir liste göster, örneğin `skorlar`.
