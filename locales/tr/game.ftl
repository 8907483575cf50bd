### Turkish. The translation is model-written, and no native speaker has checked it.
### The comments in en.ftl explain the messages.

## This language

language-name = Türkçe
language-offer = lang tr (Turkce)
language-words = türkçe, turkish, türgi

## The words that commands start with

verb-dig = kazı, kaz
verb-hotcold = sıcak-soğuk
verb-championship = şampiyona
verb-hunt = hazine avı, av
verb-duel = düello
verb-mark = işaretle, bayrak
verb-again = yeniden, tekrar
verb-resume = devam
verb-key = anahtar
verb-login = giriş
verb-logout = oturumu kapat
verb-register = kaydol
verb-me = ben
verb-history = geçmiş
verb-yes = evet
verb-no = hayır
verb-scores = skorlar, puanlar
verb-clear = temizle
verb-restore = geri al
verb-name = isim
verb-lang = dil
verb-view = görünüm
verb-color = renk
verb-keys = tuşlar
verb-glyphs = simgeler
verb-trail = iz
verb-news = haberler
verb-help = yardım
verb-rules = kurallar
verb-menu = menü, pes et
verb-quit = çıkış, çık
verb-admin = yönetici
verb-announce = duyur
verb-kick = kov
verb-ban = yasakla
verb-unban = affet
verb-remove = sil
verb-top = panel
verb-stats = istatistik
verb-who = kim
verb-race = yarış
verb-races = yarışlar
verb-join = katıl
verb-start = başla
verb-end = bitir
verb-limit = süre
verb-bot = bot
verb-standings = sıralama
verb-finish = sonuçlandır
verb-tournament = turnuva
verb-ready = hazır, hazırım
verb-resign = çekil
verb-champions = şampiyonlar
verb-challenge = meydan okuma
verb-challenges = meydan okumalar
verb-daily = günlük
verb-watch = izle
verb-replay = oynat
verb-next = ileri
verb-back = geri
verb-first = ilk
verb-last = son
verb-stop = dur
verb-odds = olasılık
verb-hint = ipucu
verb-review = incele
verb-retry = dene
verb-practice = alıştırma
verb-puzzle = bulmaca
verb-lock = kilitle
verb-unlock = kilidi aç
verb-admit = kabul
verb-room = oda
verb-close = kapat
verb-rename = adlandır
verb-undo = vazgeç
verb-wall = duvar
verb-members = üyeler
verb-extend = uzat
verb-withdraw = iptal et
verb-giveback = iade
verb-pass = geçiş

## The other words of commands

word-all = hepsi, tümü
word-seed = tohum
word-at = yerler
word-game = oyun
word-games = oyunlar
word-class = sınıf
word-player = oyuncu
word-auto = otomatik
word-rounds = tur
word-knockout = eleme
word-swiss = isviçre
word-roundrobin = lig
word-today = bugün
word-skill = beceri
word-average = ortalama
word-bots = botlar
word-rating = reyting
word-days = gün
word-hours = saat
word-up = yukarı
word-down = aşağı
word-left = sol, sola
word-right = sağ, sağa
word-on = açık, aç
word-off = kapalı, kapat
word-plain = düz
word-compact = sıkışık
word-screen = ekran
word-json = json
word-vi = vi
word-arrows = oklar
word-ascii = ascii
word-unicode = unicode
word-easy = kolay
word-medium = orta
word-hard = zor
word-help-commands = komutlar
word-help-coach = koç
word-help-player = oyuncu
word-help-rankings = sıralamalar
word-help-settings = ayarlar
word-help-keys = tuşlar
word-help-admin = yönetici
word-help-scores = skorlar

## The games and the menu

game-championship = şampiyona
game-hunt = hazine avı
game-duel = düello
game-dig = kazı
game-hotcold = sıcak-soğuk

menu-dig = ters mayın tarlası: tüm hazineleri az kazıyla bul
menu-hotcold = her kazı en yakın hazinenin uzaklığını söyler
menu-championship = giderek büyüyen beş tahta, tek toplam
menu-hunt = mesafelere bakarak muhafızlı beş elmasa yürü
menu-duel = iki oyuncu, tek tahta, sırayla
menu-languages = Dil: { $offers }.
menu-welcome = Hoş geldin! treasured bu ağdaki herkes için bir hazine avıdır.
menu-tips = Oynamak için bir sayı yaz. Ayrıca: yardım, skorlar, yarışlar, kim, çıkış.

## The start of a game

started-resumed = Oyun sürüyor: { $game }, { $stakes }.
started-new = Yeni oyun: { $game }, { $stakes }.

stakes-ranked = sıralamalı
stakes-race = yarış
stakes-challenge = bir meydan okuma, tek deneme
stakes-own-board = bir meydan okuma, kendi tahtanda
stakes-coached = koçla alıştırma, sıralamaya girmez
stakes-duel = reytingsiz
stakes-rated-duel = reytingli
stakes-practice = alıştırma, sıralamaya girmez
stakes-no-table = yeni tabloya yer kalmadığı için sıralamaya girmez
stakes-unstored = sunucunun diskini bekleyen çok şey olduğu için kaydedilmez ve sıralamaya girmez

rules-championship = Art arda beş tahta. Puanın, kazıların toplamıdır.
rules-dig = Tüm hazineleri (+) en az kazıyla bul. Boş bir kare, 8 komşusundan kaçında hazine olduğunu gösterir; bulunanlar da sayılır. Kazmak için satır ve sütun yaz: `0 2`. `işaretle 0 2` kareyi boş diye işaretler.
rules-hotcold = Tüm hazineleri (+) en az kazıyla bul. Boş bir kare, en yakın hazineye kaç adım olduğunu gösterir: satır farkı artı sütun farkı. Toplananlar da sayılır, yani sayılar hiç değişmez. Satır ve sütun yaz: `0 2`.
rules-hunt = Avcıyı (H) mesafelere bakarak 5 gizli elmasa en az adımda götür. Her elmasın yanında gizli bir muhafız var: yakalanırsan başa döner, bir can yitirirsin. Ok tuşlarıyla ya da w a s d yazarak yürü: `aaw`.
rules-duel = Sırayla kazın, örneğin `0 2`. Hazine senin olur ve yine kazarsın. Boş bir kare, 8 komşusundan kaçında hazine olduğunu ikinize de gösterir ve sıra geçer. Hazinelerin yarıdan fazlasını bulan kazanır.

## Moves, and the end of a game

move-treasure = HAZİNE!
move-empty = { $row },{ $col } boş, { $clue } gösteriyor.
move-diamond = ELMAS! { $number }. elmas bulundu.
move-caught-out = Avcı { $cell } karesinde muhafıza yakalandı ve canı kalmamıştı.
move-caught = Avcı { $cell } karesinde muhafıza yakalandı! Başa döndü, { $lives } canı kaldı.
move-last-life = Dikkat: bir daha yakalanırsan kaybedersin.
move-marked = { $cell } işaretlendi.
move-unmarked = { $cell } karesinin işareti kaldırıldı.

finished-round = { $number }. tur { $digs } kazıda bitti. Sıradaki tahtaya!
finished-lost = Av kaybedildi.
finished-hunt = Beş elmasın hepsi { $score } adımda bulundu!
finished-field = Tüm hazineler { $score } kazıda bulundu!

count-steps = { $count } adım
count-digs = { $count } kazı
count-points = { $count } puan

## Signs on the board

sign-diamonds = EEEEE
sign-found = E
sign-guard = M
legend-trail = o: yürünen, E: bulunan elmas, M: muhafız
legend-both = o: yürünen, { fact-legend }
legend-missed = $: bulunamayan hazineler

## Fact lines

fact-field = kazı: { $digs }, kalan hazine: { $left }
fact-hunt = adım: { $steps }, can: { $lives }, kalan elmas: { $left }
fact-round = tur: { $number }/{ $rounds }, toplam: { $total }
fact-rounds = turlar: { $scores }
fact-diamond-found = bulundu
fact-legend = E: elmaslar, M: muhafızlar
fact-lost = sonuç: kaybettin
fact-won = sonuç: kazandın
fact-score = puan: { $score }
fact-distances = 1. Elmasa mesafe: { $d1 }, 2. Elmasa mesafe: { $d2 }, 3. Elmasa mesafe: { $d3 }, 4. Elmasa mesafe: { $d4 }, 5. Elmasa mesafe: { $d5 }
fact-resume-code = devam kodu: { $code }
fact-same-board = aynı tahta: { $deal }
fact-game-id = oyun no: { $id }
fact-key = anahtar: { $key }
fact-rank = sıra: { $rank }
fact-no-rank = sıra: yok
fact-race-code = yarış kodu: { $code }
fact-tournament-code = turnuva kodu: { $code }
fact-champion = şampiyon: { $name }
fact-place = derece: { $place }/{ $of }
fact-overall = genel: { $place }/{ $of }
fact-best = en iyi: { $best }
fact-today = bugün: { $rank }/{ $of }
fact-average = ortalama: { $average }
fact-average-place = ortalamaya göre: { $rank }/{ $of }
fact-streak = seri: { $streak }
fact-challenge-code = meydan okuma kodu: { $code }
fact-hint = ipucu: { $play }
fact-usual = olağan: { $usual }
fact-cost = bedel: { $cost }
fact-luck = şans: { $luck }
fact-par = par: { $par }
fact-duel = düello: { $own } - { $other }
fact-turn = hamle: { $whose }
turn-yours = sende
turn-theirs = rakipte
fact-seconds-left = kalan saniye: { $seconds }
fact-rating = reyting: { $rating }
fact-rating-change = reyting değişimi: { $change }
fact-rating-place = reytinge göre: { $rank }/{ $of }

## Prompts

prompt-menu = menü
prompt-dig = kaz (satır, sütun)
prompt-step = adım (w a s d)
prompt-lobby = yarış (başla)
prompt-race-over = yarış (oynat 1, yeniden, menü)
prompt-race = yarış
prompt-tournament = turnuva
prompt-tournament-start = turnuva (başla)
prompt-tournament-ready = turnuva (hazır)
prompt-their-turn = sıra rakipte
prompt-duel = düello (bot kolay, menü)
prompt-watching = izliyorsun (dur)
prompt-replaying = tekrar (ileri, geri, dur)
prompt-variant = şampiyona: 1 kazı ya da 2 sıcak-soğuk
prompt-name = adın
prompt-again = bir daha? (evet/hayır)
prompt-confirm = emin misin? (evet/hayır)
prompt-size = satır, sütun, hazine (Enter ile { $usual })

## Tables, players and the host's figures

table-heading = Skor tablosu: { $game }
table-empty = Henüz sonuç yok.
table-others = Başka tablolarda sonuç var: `skorlar hepsi` onları listeler.
table-list = Tablolar ve en iyi sonuçları: { $total }
table-list-command = skorlar hepsi
table-all = Tüm tablolar
ranking-today = Bugünün en iyileri: { $game }
ranking-average = Ortalamalar: { $game }
ranking-bots = Programların ortalamaları: { $game }
ranking-rating = Reytingler: { $game }
ranking-bots-rating = Programların reytingleri: { $game }
ranking-skill = Beceri: { $game }
ranking-bots-skill = Programların becerisi: { $game }
ranking-about-skill = Beceri, en az { $least } oyunu olan kayıtlı bir oyuncunun son { $games } sıralamalı oyununun ortalama bedelidir: şans ne yaparsa yapsın seçimlerinin eklediği hamleler. Düşük olan iyidir, +/- ise hata payıdır.
ranking-skill-word = beceri
ranking-bots-skill-word = beceri botlar
ranking-of-class = { $heading }, sınıf { $class }
ranking-about-averages = Ortalama, kayıtlı bir oyuncunun son { $games } sıralamalı oyunundan, en iyisi ve en kötüsü atılarak bulunur.
ranking-command = skorlar
ranking-today-word = bugün
ranking-average-word = ortalama
ranking-bots-word = botlar
ranking-rating-word = reyting
ranking-class-words = sınıf { $class }
standing-games-needed = Ortalaman için { $games } oyun daha gerek.
me-guest = { $name }, konuk. `kaydol` ile bir adın ve ortalaman olur.
me-registered = { $name }, kayıtlı
me-program = { $name }, program
me-in-class = { $name }, sınıf { $class }
me-games = oyun: { $games }
me-average = ortalama: { $average } ({ $rank }/{ $of })
me-rating = reyting: { $rating } ({ $rank }/{ $of })
me-games-needed = ortalamaya kalan oyun: { $games }
me-recent = sonuncular, düşük olan iyi: { $scores }
me-skill = beceri: { $cost } ({ $rank }/{ $of })
me-skill-games-needed = beceri sırasına kalan sıralamalı oyun: { $games }
me-costs = bedeller: { $chart }, { $trend }
me-puzzle-tip = `bulmaca`, pahalı hamlelerinden birini yeniden denetir.
cost-told = { $id } numaralı oyunda seçimlerinin bedeli { $cost }.
cost-given-up = { $id } numaralı oyunun bedeli { $cost }. Yardımsız kazanmadığın için kalanı rastgele oynanmış sayılır.
page-commonest = Son zamanlardaki en sık hatan: { $mistake } ({ $times }x).
page-better-trend = iyileşiyor
page-worse-trend = kötüleşiyor
page-unclear-trend = belirgin eğilim yok
page-used-up-mistake = hazineleri bulunmuş bir sayının yanını kazmak
page-too-near-mistake = bir sayıya izin verdiğinden yakın kazmak
page-ruled-out-mistake = sayıların birlikte elediği bir kareyi kazmak
page-unlikely-mistake = çok daha olası bir kareyi atlamak
page-no-opening-mistake = olası bir sıfırı atlamak
page-uninformative-mistake = çok az bilgi veren bir hamle
page-endgame-mistake = son hazinelere yavaş bir yol
page-risk-mistake = gereksiz muhafız riski
page-known-guard-mistake = kesin bir muhafıza yürümek
page-wrong-way-mistake = en kısa yoldan sapan bir adım
me-command = ben

who-heading = Buradaki oyuncular: { $total }
who-you = { $name } (sen)
who-command = kim
history-heading = Oyuncu { $name }, oyunlar: { $total }
history-abandoned = yarım
history-ranked = sıralamalı
history-race = yarış
history-challenge = meydan okuma
history-unranked = alıştırma
history-removed = silindi
history-tip = `oynat oyun { $id }` oyunu gösterir, `incele oyun { $id }` koça sorar.
history-command = geçmiş
who-playing = { $game }: { $moves }, bulunan { $found }/{ $all }
who-at-menu = menüde
who-watching = izliyor
who-racing = yarış { $code }, { $game }

list-page = Sayfa { $number }/{ $pages }. `{ $command } { $next }` sonrakini gösterir.
list-last-page = Son sayfa: { $pages }.

stats-disk-failing = HATALI
stats-disk-ok = iyi
stats-uptime = çalışma süresi
stats-players = oyuncular
stats-parked-games = bekleyen oyunlar
stats-races = yarışlar
stats-tables = tablolar
stats-connections = bağlantılar
stats-refused = reddedilenler
stats-games-started = başlayan oyunlar
stats-games-finished = biten oyunlar
stats-moves = hamleler
stats-disk = disk
stats-bans = Yasaklı adresler: { $count }

## Races

race-rooms = Açık odalar: { $total }. `katıl KOD` ile girer, `yarış kazı` ile yenisini açarsın.
race-list-command = yarışlar
race-heading = Yarış { $code }, { $game }: { $phase }
race-you = (sen)
race-more = Ve { $more } kişi daha: `sıralama` hepsini gösterir.
race-newcomers = Sonraki yarışı bekleyenler ({ $count }): { $latest }. `yeniden` onu açar.
race-opener = Odayı açan: { $opener }. Süre: { $limit }. Ötekiler `katıl { $code }` yazar.
race-hosted = Bu odayı yönetici yönetiyor. Süre: { $limit }. Ötekiler `katıl { $code }` yazar.
race-locked = Oda kilitli. Süre: { $limit }.
race-last = Son yarış, { $game }
race-overall = Genel puan
race-lobby-tip = Enter yeni gelenleri gösterir.
race-progress = Şu an { $of } yarışçı içinde { $place }. sıradasın, kalan süre { $left }.
race-racers = yarışçı: { $count }
race-found = { $found }/{ $all } bulundu

phase-running = kalan süre { $left }
phase-lobby = başlamayı bekliyor
phase-over = bitti

status-waiting = hazır
status-racing = yarışıyor
status-away = koptu
status-won = bitirdi
status-lost = kaybetti
status-left = ayrıldı
status-unfinished = bitiremedi
offer-daily = Günün tahtası: { $game }. Tek denemen için `günlük` yaz.
offer-daily-played = Günün tahtasını oynadın. `günlük` tablosunu gösterir.
offer-homework = Ödev: { $game }, kalan { $left }. `katıl { $code }` yaz.
offer-challenge = Meydan okuman: { $game }, kalan { $left }. `katıl { $code }` yaz.
challenge-opened = { $left } boyunca açık. Her kayıtlı oyuncunun tek denemesi var: `katıl { $code }`. Tablosunu `sıralama { $code }` gösterir.
homework-opened = { $left } boyunca açık. { $class } sınıfındaki her öğrencinin tek denemesi var: `katıl { $code }`. Tablosunu `sıralama { $code }` gösterir.
challenge-games-opened = { $left } boyunca açık. Her kayıtlı oyuncu kendi tahtalarını ({ $games }) alır, her `katıl { $code }` ile birini. Tablosunu `sıralama { $code }` gösterir.
homework-games-opened = { $left } boyunca açık. { $class } sınıfındaki her öğrenci kendi tahtalarını ({ $games }) alır, her `katıl { $code }` ile birini. Tablosunu `sıralama { $code }` gösterir.
challenge-go-on = { $played }/{ $games } oynadın. `katıl { $code }` devam eder.
challenge-game = { $game } ({ $games } oyun)
page-own-boards-about = Her oyuncunun kendi tahtaları ({ $games }) var. Hepsini oynayanlar ortalama bedele göre sıralanır; düşük olan iyidir.
challenge-list = Açık meydan okumalar: { $total }. `katıl KOD` oynatır, `sıralama KOD` tablosunu gösterir.
challenge-list-command = meydan okumalar
challenge-table-command = sıralama
challenge-heading = Meydan okuma { $code } ({ $origin }), { $game }: { $phase }
challenge-closed = kapandı
origin-daily = günlük, { $day }
origin-homework = ödev, { $class }
origin-player = açan: { $name }
origin-host = açan: yönetici
try-playing = oynuyor
try-played = oynandı
time-minutes = { $minutes } dk
time-hours = { $hours } sa { $minutes } dk
time-days = { $days } g { $hours } sa
share-line = treasured { $day }, { $game }: { $result }, seri { $streak }
share-ranked = { $score }, sıra { $rank }/{ $players }
share-unsolved = çözülmedi

## Duels

duel-seeking = Rakip bekleniyor: { $game }.
duel-invitation-sent = { $name } çağrıldı ({ $game }) ve yanıt için bir dakikası var.
duel-bot-tip = Ya da hemen oyna: `bot kolay`, `bot orta` ya da `bot zor`.
duel-invited = { $name } seni çağırıyor: { $game }. `düello { $whom }` kabul eder, `düello hayır` reddeder.
duel-invitation-lapsed = Düello daveti artık geçerli değil.
duel-rematch-lapsed = { $name } yanıt vermedi, rövanş isteğinin süresi doldu.
duel-you-declined = Reddettin. `düello kapalı` tüm davetleri reddeder.
duel-invitable = Başkaları seni düelloya çağırabilir.
duel-uninvitable = Kimse seni düelloya çağıramaz. `düello açık` bunu geri alır.
duel-declined = Davetin reddedildi.
duel-unanswered = Rakip gelmedi. `düello bot kolay` hemen başlar.
duel-withdrawn = Rakibin tam düello başlarken ayrıldı, bu yüzden sayılmıyor.
duel-deserted = Düellonun odası kapandı.
duel-you = sen
duel-legend = + { $own }, # { $opponent }. Kazanmak için { $to_win } gerek.
duel-last-digs = { $opponent } en son şuraları kazdı: { $cells }
duel-hurry = Acele et: { $seconds } sn sonra senin yerine rastgele kazılır.
duel-late = Süren doldu, bu yüzden bu kazı rastgele yapıldı.
duel-late-last = Süren yine doldu, bu kazı rastgele yapıldı. Bir dahakine kaybedersin.
duel-opponent-late = { $name } süresini doldurdu, bu kazı rastgele yapıldı.
duel-opponent-renamed = Rakibinin adı artık { $name }.
duel-leaving = Bu, düellodan çekilmek olur ve yenilgi sayılır.
duel-provisional = Reytingin geçici: kesinleşmesi için daha çok düello gerek.
duel-review-heading = İnceleme: { $game }, { $own } - { $other }
duel-review-recap = Dönüm noktası { $number }. kazıydı. `incele { $number }` onu (ya da başka bir kazıyı) gösterir.
page-duel = Düello
page-to-win = kazanmak için { $count }
page-your-turn = Sıra sende
page-their-turn = { $name } kazıyor
page-their-miss = { $name } { $cell } karesini kazdı: { $clue } gösteriyor.
page-their-treasure = { $name } { $cell } karesinde hazine buldu.
page-opponent-here = { $name } burada.
page-opponent-away = { $name } bağlantısını yitirdi, geri gelebilir.
page-opponent-left = { $name } ayrıldı.
page-winner = { $name } kazandı
page-won-by-treasures = Kazandın! Rakibin: { $name }.
page-won-by-time = Kazandın: { $name } üst üste üç kez süresini doldurdu.
page-won-by-leaving = Kazandın: { $name } pes etti.
page-lost-by-treasures = Bu kez { $name } kazandı.
page-lost-by-time = { $name } kazandı: süren üst üste üç kez doldu.
page-lost-by-leaving = { $name } kazandı: pes ettin.
page-duels-won = Kazanılan düellolar: { $own } - { $other }.
page-rematch-asked = Rövanş için { $name } bekleniyor.
page-rematch-wanted = { $name } rövanş istiyor.
page-against = rakip: { $name }
page-seeks-duel = { $game }: rakip bekliyor
page-is-duelling = { $game } ({ $code }): { $own } - { $other }
page-ratings = Reytingler
page-rating-about = Kayıtlı oyuncuların olağan tahtadaki düelloları reytinge girer. ? henüz geçici olan reytingi gösterir.
page-never-turned = Bu düelloda tek bir kazı dönüm noktası olmadı.
page-turned-at = Düellonun dönüm noktası { $number }. kazıydı.
page-your-dig = { $number }. kazı senindi: { $cell }, olasılığı { $odds }.
page-their-dig = { $number }. kazı rakibindi: { $cell }, olasılığı { $odds }.
page-dig-opened = 0 çıktı ve bir sürü sayıyı karşı tarafa verdi.
page-dig-missed = Iskaladı ve karşı tarafa bir { $clue } verdi.
page-dig-hit = Hazine çıktı.
page-chance-went = Kazanma şansın yaklaşık { $was } iken { $now } oldu.
page-better-dig = Koç { $better } karesini kazardı.
page-no-better-dig = Koç açıkça daha iyi bir kazı görmüyor.
page-the-other = rakip
page-chance-to-win = kazanma

## The coach

odds-percent = %{ $number }
odds-hunt = Her karenin elmas olasılığı; şimdiye dek görülen mesafelere göre bir tahmin.
odds-exact = Her kapalı karenin kesin hazine olasılığı.
odds-estimated = Her kapalı karenin hazine olasılığı; hepsi sayılamadığı için bir tahmin.
cell-odds-counted = Uyan { $all } yerleşimin { $with_treasure } tanesinde { $cell } karesinde hazine var: { $odds }.
cell-odds-sole-empty = Yalnızca bir yerleşim uyuyor ve onda { $cell } karesinde hazine yok.
cell-odds-sole-treasure = Yalnızca bir yerleşim uyuyor ve onda { $cell } karesinde hazine var.
cell-odds-of-many = Uyan yerleşimlerde { $cell } karesinde hazine olanların payı { $odds }. Yerleşimlerin sayısı { $digits } basamaklı.
cell-odds-estimated = Uyan yerleşimlerde { $cell } karesinde hazine olanların payı yaklaşık { $odds }. Sayılamayacak kadar çoklar.
cell-odds-hunt = Şimdiye dek görülen mesafelere uyan yerleşimlerde { $cell } karesinde elmas olanların payı yaklaşık { $odds }.

hint-estimate = { $odds } (tahmin)
hint-forced = Kesin: { $clue } karesindeki { $shows } için başka olası kare kalmadı.
hint-certain = Kesin: sayılara uyan her yerleşimde orada hazine var.
hint-likeliest = { $odds } ve daha olası bir kare yok.
hint-informative = { $odds } ve şansına göre olasılıkları en iyi bu böler.
hint-opening = { $odds }, ama 0 çıkıp çevresini bedava açması olası.
hint-searched = { $odds } ve hâlâ uyan tüm yerleşimlerde en az kazıya bu götürür.
hint-towards = Bu, { $diamond }. elmasa doğru götürür. Orada muhafız riski { $odds }.
hint-locating = Bu, elmasların yerini daraltır. Orada muhafız riski { $odds }.
hint-detour = Riskler düşünülünce en iyi yol bu. Orada muhafız riski { $odds }.
hint-or = ya da
hint-many-cells = { $number }: { $count } kare uyuyor
hint-diamonds = Elmas { $diamonds }.
hint-guards = Muhafız saklıyor olabilecek kareler, en yakını başta: { $guards }

review-won = kazanıldı
review-lost = kaybedildi
review-unfinished = yarıda kaldı
review-heading = İnceleme: { $game }, { $ending }, { $score }
review-retry = `dene { $number }` ile yeniden deneyebilirsin.
review-way-back = `dene { $number }` bir daha denetir, `incele` geri götürür.
review-distances = O andaki mesafeler: { $distances }
review-recap = En pahalısı { $number }. hamleydi: { $cost }. `incele { $number }` onu (ya da başka bir hamleyi) gösterir, `dene { $number }` yeniden oynatır.
review-round = { $number }. tur: { $score }, koç { $par }, bedel { $cost }, şans { $luck }
review-column-step = adım
review-column-risk = risk
review-column-met = sonuç
review-column-dig = kazı
review-column-odds = olasılık
review-column-found = sonuç
review-column-cost = bedel
review-treasure = hazine
review-diamond = elmas
review-guard = muhafız
review-wasted = boşa gitti
review-better = daha iyisi: { $play }
review-more = Ve { $more } tane daha.
review-estimates = ~ bir tahmini gösterir.
page-amount-digs = { $amount } kazı
page-amount-steps = { $amount } adım
page-good-luck = şans { $luck } kazandırdı
page-bad-luck = şanssızlık { $luck } ekledi
page-no-luck = şans bir şey değiştirmedi
page-sum = Koça genelde { $usual } gerekir, oyuncunun seçimleri { $cost } ekledi ve { $luck }: toplamda { $score }.
page-sum-unfinished = Koça genelde { $usual } gerekir, oyuncunun seçimleri { $cost } ekledi ve { $luck }: toplamda oynanan { $score } ve geriye kalan yaklaşık { $rest }.
page-rounds-begun = Yalnızca başlanan turlar sayıldı.
page-hinted-par = Aynı tahtada koçun puanı { $par }.
page-hurried-par = Aynı tahtada koçun puanı { $par }, ama bütçesini aşmamak için daha hızlı ve zayıf bir yöntemle bitirdi.
page-lost-par = Koç aynı avı { $par }. adımda kaybetti.
page-unjudged = Koç, bütçesini aşmamak için son hamleleri ({ $count }) değerlendirmedi. Onların kaybı bedele sayıldı.
page-flawless-praise = Güzel oyun: her seçim koçunki kadar ya da ona yakın iyiydi.
page-sound-praise = Aferin: { $of } seçimden { $moves } tanesi koçunki kadar ya da ona yakın iyiydi.
page-farsighted-praise = { $number }. hamle, tıpkı koç gibi, daha olası bir kareyi bırakıp daha çok bilgi vereni seçti.
page-deduced-praise = Sayıların kesinleştirdiği { $treasures } hazineye doğruca gidildi.
page-careful-praise = Hiçbir adımda gereksiz risk alınmadı.
page-lesson = { $number }. hamlenin bedeli { $cost }. Seçim { $own } idi; { $better } daha iyiydi.
page-no-lesson = { $number }. hamle: seçim { $own } idi; koçunki kadar ya da ona yakın iyiydi.
page-used-up-one-reason = { $clue } karesindeki 1 hazinesini zaten bulmuştu, yani { $cell } boştu.
page-used-up-reason = { $clue } karesindeki { $shows } tüm hazinelerini zaten bulmuştu, yani { $cell } boştu.
page-elsewhere-reason = Öteki sayılar, { $clue } karesindeki { $shows } sayısını hangi karelerin oluşturduğunu gösteriyordu, yani { $cell } boştu.
page-too-near-reason = { $clue } karesindeki { $shows }, { $shows } adımdan yakında hazine olmadığını söyler. { $cell } daha yakındı, yani boştu.
page-ruled-out-reason = { $cell } karesinde bir hazine bütün sayılara birden uymazdı, yani orası boştu.
page-certain-treasure = { $better } karesinde hazine kesindi.
page-likelier-reason = { $better } karesinde hazine çok daha olasıydı: { $own } yerine { $other }.
page-opening-reason = { $better } pekâlâ 0 olabilirdi ({ $chance }) ve bir 0, tek kazıyla koca bir alanı açar.
page-corner-reason = { $better } pekâlâ 0 olabilirdi ({ $chance }) ve o zaman köşeyi açardı. Köşenin yalnızca üç komşusu vardır, bu yüzden sık sık 0 çıkar.
page-telling-reason = { $better } daha çok bilgi verirdi. Elediği olası yerleşimlerin payı yaklaşık { $other }, seçilen karede ise yaklaşık { $own }.
page-searched-reason = { $better }, hâlâ olası yerleşimler içinden doğrusunu daha az kazıyla bulur.
page-last-life-reason = Yedek can yokken bir muhafız bütün avı kaybettirir. Bu risk seçilen yolda { $own }, { $better } adımında ise { $other } idi.
page-known-guard-reason = Orada kesinlikle bir muhafız vardı; bu adım ancak başa döndürebilirdi.
page-risky-reason = Muhafız riski seçilen yolda { $own }, { $better } adımında ise { $other } idi.
page-towards-reason = En kısa turda, { $better } adımı { $diamond }. elmasa doğru götürüyordu.
page-locating-reason = Elmasların yeri hakkında { $better } adımı daha çok bilgi verirdi.
page-detour-reason = Riskler düşünülünce en iyi yol { $better } adımıyla başlıyordu.
page-retrying = Bu, { $number }. hamleden hemen önceki tahta. O zaman seçim { $was } idi. Yeniden seç.
page-same-change = Bu, öncekiyle aynı hamle.
page-best-change = İyi seçim!
page-better-change = Bu daha iyi, ama henüz en iyisi değil.
page-alike-change = Bu ne daha iyi ne daha kötü.
page-worse-change = Bu, öncekinden daha kötü.
page-compared = { $change } Yeni seçimin { $own }, bedeli { $cost }. İlki { $was } idi, bedeli { $before }.
page-good-comment = Koç: { $own } iyi bir seçimdi.
page-costly-comment = Koç: { $own } hamlesinin bedeli { $cost }; { $better } daha iyiydi.
page-puzzle-about = Burada bir keresinde pahalı bir hamle yapmıştın. Daha iyisini bul.
page-puzzle-right = { $own }, koçunki kadar ya da ona yakın iyi. Oyunda seçimin { $was } idi, bedeli { $cost }.
page-puzzle-missed = { $own } hamlesinin bedeli { $cost }; { $better } daha iyiydi.
page-puzzle-solved = Bulmaca çözüldü.
page-puzzle-returns = Bu bulmaca { $days } gün sonra yeniden gelir.
puzzle-next = `bulmaca` sıradakini verir, ya da oynamayı sürdürebilirsin.
page-played-by = Bu oyunu { $name } oynadı.
page-named-dig = { $number }. kazıyı { $name } yaptı: { $cell }, olasılığı { $odds }.
page-named-chance-went = { $name } için kazanma şansı yaklaşık { $was } iken { $now } oldu.

## Answers and notices

event-replaying = Tekrar: { $name }, { $game }, hamle { $at }/{ $of }
event-name-set = Adın artık { $name }.
event-lang-set = Dil artık Türkçe.
event-view-set = Görünüm: { $view }.
event-color-set = Renkler { $on }.
event-keys-arrows = Ekranda oklarla oynanır, harfler komut satırına gider.
event-keys-vi = Ekranda hjkl ile oynanır, `:` komut satırını açar. `:tuşlar oklar` bunu geri alır.
event-glyphs-ascii = Sana yalnızca ASCII gönderiliyor.
event-glyphs-unicode = Sana Unicode gönderiliyor. Bozuk görünürse `simgeler ascii` yaz.
event-glyphs-auto = Terminalinin bildirdiğine göre sana ASCII ya da Unicode gönderiliyor.
event-trail-set = İz { $on }.
event-news-set = Haberler { $on }.
event-watchable = Başkaları oyunlarını izleyebilir.
event-unwatchable = Oyunlarını kimse izleyemez. `izle açık` bunu geri alır.
event-cancelled = Hiçbir şey değişmedi.
question-way-back = `hayır` geri döner.
event-leaving-game = Bu, sıralamalı oyununu yarıda bırakır.
event-given-up = `incele` bıraktığın oyunu koça sorar.
event-leaving-race = Bu, seni yarıştan çıkarır.
event-unranking = Koçtan yardım alırsan bu oyun sıralamaya girmez.
event-counts-as = Ortalamanda { $score } sayılır.
event-leaving-challenge = Bu, bu meydan okumadaki tek denemeni bitirir.
event-leaving-own-board = Bu, bu meydan okumadaki oyunlarından birini bırakır. Kalanı rastgele oynanmış sayılır.
event-try-expired = Meydan okuma sona erdi, bu yüzden denemen bitti.
event-game-expired = Yarım bıraktığın oyunun süresi doldu, bırakılmış sayılıyor.
event-closes-at = { $date } günü saat { $time } olunca kapanır.
event-challenge-closed = { $code } meydan okuması kapandı. Başlamış bir deneme bir saat daha sürebilir.
event-withdrawing = Bu, { $code } meydan okumasını ve tablosunu kalıcı olarak siler.
event-challenge-withdrawn = { $code } meydan okuması iptal edildi.
event-try-given-back = { $name }, { $code } meydan okumasını yeniden deneyebilir.
event-pass = `giriş`, anahtarının yerine bu geçiş kodunu kabul eder: { $pass }
event-owner = Bunun sahibi: { $name }.
event-game-waits = Oyunun seni bekler: `giriş` ve anahtarın seni ona geri getirir. Deneme, meydan okuma kapanana dek; başka bir oyun 30 gün bekler.
event-registered = { $name } adı artık senin. Bundan sonraki sıralamalı oyunların bir ortalama oluşturur; `ben` onu gösterir.
event-registered-program = { $name } artık kalıcı olarak bir program. `skorlar botlar` programları ortalamalarına göre sıralar.
event-name-owned = Bir konuk { $wanted } adını alamaz, bu yüzden adın { $name }. Onu sen kaydettiysen `giriş` ve anahtarını yaz.
event-register-tip = { $name } adının sende kalması için `kaydol` yaz. Böylece ortalaman ve günün tahtası da olur.
event-register-tip-unnamed = Bir adın olması için `kaydol` ve adı yaz, örneğin `kaydol Ada`. Böylece ortalaman ve günün tahtası da olur.
event-name-wanted = İlk ondasın! Adını yaz ya da "{ $name }" kalsın diye Enter'a bas.
event-table-missed = Bu kez ilk ona giremedin: puanın şundan az olmalı: { $to_beat }.
event-tables-full = Bu sonuç sıralamaya girmiyor: yeni tabloya yer kalmadı.
event-result-not-stored = Üzgünüz, sonuç kaydedilemedi: sunucunun diski hata verdi. Yöneticiye söyle.
event-not-yet-stored = Sunucunun diski yanıt vermedi; bu henüz kaydedilmedi. Sunucu denemeyi sürdürüyor, gerisi sonra gelecek.
event-now-stored = Diski bekleyen veriler artık kaydedildi.
event-not-kept = Üzgünüz, sunucunun diski yanıt vermiyor; oyunun kaybolabilir.
event-disk-failing = Yöneticiye: veri dosyasına yazılamıyor. Oyun sürüyor ve bellekte bekliyor. Nedeni günlükte.
event-disk-working = Yöneticiye: veri dosyasına yeniden yazılıyor.
event-key = Bunu bir yere yaz ve kimseye gösterme: yalnızca bir kez söylenir. Her bağlantıda `giriş` ve bu anahtar, seni kaldığın yere getirir.
event-logged-in = Yeniden hoş geldin, { $name }.
event-logged-out = Oturumu kapattın; artık adın { $name }.
event-ssh-key-tied = Bu bilgisayarın SSH anahtarı artık { $name } olarak giriş yapmanı sağlar. Bilgisayarı başkaları da kullanıyorsa gitmeden önce `oturumu` yaz.
event-ssh-key-untied = Bu bilgisayarın SSH anahtarıyla artık kimse giriş yapmaz.
event-clearing = { $tables } herkes için temizlenecek.
event-cleared = { $tables } temizlendi
event-cleared-tip = Aynı tabloyla `geri al` bunu geri alır.
event-restored = { $tables } geri alındı
event-admin-granted = Bu bağlantıda yönetici yetkin var. `yardım yönetici` bunları listeler.
event-announced = Duyuruldu.
event-kicked = Sunucudan atıldı: { $name }.
event-kicked-from-room = Odadan çıkarıldı: { $name }. `kabul` bunu geri alır.
event-admitted = { $name } odaya yeniden katılabilir.
event-address-own = Uyarı: { $address } senin de adresin (oradaki oyuncular: { $players }). Bu bağlantı kalır ama yenisini açamazsın.
event-address-shared = Uyarı: { $address } adresini { $players } oyuncu paylaşıyor ve hepsi çıkarılır.
event-banned = { $address } yasaklandı. `affet { $address }` bunu geri alır.
event-unbanned = { $address } yasağı kaldırıldı.
event-removed = Silinen sonuç: { $name }.
event-removed-player = Tüm sonuçları silindi: { $name }.
event-removed-tip = `vazgeç` bunu geri alır.
event-undone = Sonuç geri geldi: { $name }.
event-undone-player = Sonuçlar geri geldi: { $name }.
event-renamed = { $was } artık her yerde { $name } ve bunu değiştiremez.
event-name-given = Yönetici adını değiştirdi: { $name }.
event-wall-auto = Duvar yöneticinin odasını, o yoksa en büyük odayı gösteriyor.
event-wall-scores = Duvar yalnızca tabloları gösteriyor.
event-wall-set = Duvarda gösterilen: { $code }.
event-members-only = Artık yalnızca yöneticinin eklediği oyuncular oyuna başlayabilir ya da odaya katılabilir.
event-guests-welcome = Herkes oynayabilir.
event-taken-over = Oyunun başka bir bağlantıya geçti ve orada devam ediyor.
event-idle = Orada mısın? Enter'a basmazsan bağlantı { $left } sonra kapanacak.
event-race-opened = Odan açıldı. Herkes gelince `başla` yaz. Ayrıca: oynamak yerine `izle`, `süre 5m`, `bot kolay`, `kov AD`.
event-joined = Katıldın. Yarış, odayı açan başlatınca başlar.
event-joined-late = Katıldın, kalan süreyle yarışıyorsun.
event-name-tip = Hâlâ konuksun. `isim` ve adını yaz, örneğin `isim Ada`.
event-only-watching = İzliyorsun. `katıl` ve kod, seni yarışa sokar.
event-now-opener = Oda artık sende: yarışı `başla` ve `bitir` ile sen yönetirsin.
event-limit-set = Süre sınırı { $limit }.
event-time-left-set = Kalan süre artık { $limit }.
event-locked = Oda kilitlendi: yeni kimse katılamaz.
event-unlocked = Oda yeni gelenlere açık.
event-race-started = Yarış başladı!
event-waiting-for-others = Derecen yarış bitince belli olur. O zamana dek `izle` ötekileri gösterir.
event-race-ended = Yarış bitti.
event-rematch = Rövanş açıldı, buradaki herkes katılıyor.
event-left-room = Odadan ayrıldın.
event-put-out = Odadan çıkarıldın.
event-room-closed = Oda kapandı.
event-series-finished = Seri bitti.
duel-won-by-limit = Kazandın: turun süresi doldu ve { $name } gerideydi.
duel-lost-by-limit = { $name } kazandı: turun süresi doldu ve sen gerideydin.
tournament-rooms = Turnuvalar: { $total }
tournament-heading = Turnuva { $code } ({ $format }), { $game }: { $stage }
tournament-opener = Odayı açan: { $opener }. Tur süresi: { $limit }. Diğerleri `katıl { $code }` yazar.
tournament-hosted = Bu odayı yönetici yürütüyor. Tur süresi: { $limit }. Diğerleri `katıl { $code }` yazar.
tournament-joined = Katıldın. Düello sıran gelince haber verilecek.
tournament-you-meet = Tur { $round }/{ $rounds }: rakibin { $name }.
tournament-your-bye = Tur { $round }/{ $rounds }: bu turu bay geçiyorsun.
tournament-round-paired = Tur { $round }/{ $rounds } başlıyor. `sıralama` eşleşmeleri gösterir.
tournament-type-ready = Tur, herkes hazır olunca ya da { $seconds } saniye sonra başlar. `hazır` yaz.
tournament-ready = Hazırsın.
tournament-walkover = Rakibin ayrıldı, bu turu düellosuz kazandın.
tournament-knocked-out = Turnuvadan elendin. Kalıp izle ya da `menü` yaz.
tournament-now-showing = Beklerken: { $name } ile { $other }. `dur` bunu gizler.
tournament-not-showing = Odada kalıyorsun. `izle` başka düelloları yeniden gösterir.
tournament-now-opener = Artık bu odayı açan sensin: turnuvayı `başla` ile sen başlatırsın.
tournament-only-watching = Yalnızca izliyorsun. `katıl` ve kod seni turnuvaya alır.
tournament-ended = Turnuva bitti.
tournament-leaving = Bu, turnuvadan çıkarır ve kaçırdığın her düelloyu kaybedersin.
champions-heading = { $code }, { $day }: { $title }, oyuncu: { $players }
champions-command = şampiyonlar
champions-tip = `şampiyonlar` ve bir kod, tüm tabloyu gösterir.
event-watching = İzlediğin oyuncu: { $name }. `dur` ile bırakırsın.
event-now-playing = Oyuncu { $name }, oyun: { $game }.
event-not-playing = Oyuna başlaması bekleniyor: { $name }.
event-watch-ended = Artık izlemiyorsun: { $name }.
event-replay-keys = `ileri` ve `geri` ile (ya da oklarla) sar; `ilk`, `son` ya da hamle numarasıyla atla; `dur` ile çık.

switch-on = açık
switch-off = kapalı

view-plain = düz
view-compact = sıkışık
view-screen = ekran

unwatchable-left = O oyuncu ayrıldı.
unwatchable-refused = O oyuncu izleyici istemiyor.
unwatchable-racing = O oyuncu bir yarışta ve tahtalar gizli. `izle` yarışın koduyla da çalışır.
unwatchable-in-challenge = O oyuncu bir meydan okumada ve tahta gizli.
unwatchable-private-duel = O oyuncu, izleyici istemeyen biriyle düelloda.

## News, farewells and refusals

news-first-place = { $name } birinci oldu: { $game }, puan { $score }.
news-race-opened = { $name } bir yarış açtı ({ $game }): katıl { $code }
news-host-race-opened = Yönetici bir yarış açtı, { $game }: katıl { $code }
news-tournament-opened = { $name } turnuva açıyor ({ $format }): katıl { $code }
news-host-tournament-opened = Yönetici turnuva açıyor ({ $format }): katıl { $code }
news-announcement = Yönetici: { $text }

farewell-quit = Hoşça kal, yine bekleriz!
farewell-idle = Bağlantı çok uzun süre boş kaldığı için kapanıyor.
farewell-kicked = Yönetici seni sunucudan çıkardı.
farewell-how-to-tie = `ssh` sonrasına yazılan komut SSH anahtarını bağlamaz. Bir dahaki sefere tanınmak için komutsuz bağlan, `giriş` ve anahtarını yaz.
farewell-how-to-see-the-wall = Duvar için ekran çizebilen bir terminal gerekir. `ssh -t` ile bağlan.
farewell-how-to-stay = `ssh` sonrasına yazılan komut, konuk olarak tek bir ziyarettir. Oynamaya devam etmek için komutsuz bağlan.
farewell-how-to-resume = Oyunun saklanıyor. Yeniden bağlan, `devam` ve bu kodu yaz.

refusal-full = Üzgünüz, sunucu dolu. Biraz sonra yine dene.
refusal-address-full = Üzgünüz, adresinden çok fazla bağlantı var.
refusal-banned = Yönetici adresini yasakladı.
refusal-closing = Sunucu kapanıyor.

## Mistakes

error-line-too-long = Bu satır çok uzun olduğu için atlandı. Sınır 1024 bayt.
error-bad-encoding = Bu satır UTF-8 değil. Terminalinin kodlamasını UTF-8 yap ya da ASCII ile yaz.
error-no-game = Süren bir oyunun yok. Bir tane başlat: `kazı 8 8 10` ya da `hazine avı`.
error-no-question = Yanıtlanacak bir evet-hayır sorusu yok. `yardım` komutları listeler.
error-no-such-choice = Oyunlar 1 ile 5 arasında numaralı. `menü` onları gösterir.
error-size-needed = Tahta için üç sayı gerek: satır, sütun ve hazine, örneğin `8 8 10`. { question-way-back }
error-variant-needed = Kazı için 1, sıcak-soğuk için 2 yaz.
error-cell-needed = Bu oyunda iki sayıyla kazılır: satır ve sütun, örneğin `0 2`.
error-already-open = { $cell } karesi zaten açık. Kapalı bir kare (.) seç.
error-edge = Bu adım tahtanın kenarını aşardı, o yüzden sayılmadı.
error-steps-only = Hazine avı adımlarla oynanır: ok tuşları ya da `w` yukarı, `a` sol, `s` aşağı, `d` sağ.
error-game-over = Oyunun bitti.
error-name-needed = Önce sonucuna bir ad gerek. Bir ad yaz ya da önerilen kalsın diye Enter'a bas.
error-name-is-command = Önce sonucuna bir ad gerek. Bir ad yaz ya da önerilen kalsın diye Enter'a bas. `isim { $word }` o sözcüğü ad yapar.
error-name-taken = Bu ad kayıtlı. Başka bir ad seç; seninse `giriş` ve anahtarını yaz.
error-name-fixed = Adını yönetici verdi, onu yalnızca o değiştirebilir.
error-already-registered = Zaten kayıtlısın. `isim` ve yeni bir ad, adını değiştirir.
error-register-full = Bu sunucuda yeni kayıtlı adlara yer yok. Yöneticiden seni eklemesini iste.
error-too-many-players = Adresinden çok fazla yeni oyuncu geldi. Konuk olarak oynayabilir ya da sonra yine deneyebilirsin.
error-register-first = Bu, kayıtlı oyunculara özel. `kaydol` ve bir ad yaz, örneğin `kaydol Ada`, ya da `giriş` ve anahtarını yaz.
error-members-only = Burada yalnızca yöneticinin eklediği oyuncular oynar. `giriş` ve anahtarını yaz.
error-no-such-class = Bu adla bir sınıf yok. Yönetici `treasured players add` ile bir sınıf oluşturur.
error-no-such-challenge = Bu kodla bir meydan okuma yok. `meydan okumalar` açık olanları listeler.
error-too-many-challenges = Senin ya da herkesin açtığı çok fazla meydan okuma var. `meydan okumalar` oynayabileceklerini listeler.
error-bad-duration = Bir meydan okuma şu andan 1 saniye ile 30 gün sonra kapanır, örneğin `meydan okuma av 2 saat` ya da `meydan okuma kazı 7 gün`.
error-already-played = Tek denemeni kullandın. `sıralama` ve kod, tablosunu gösterir.
error-all-played = { $games } tahtanın hepsini oynadın. `sıralama` ve kod, tabloyu gösterir.
error-bad-games = Bir meydan okumada 1 ile { $most } arası oyun olur, örneğin `meydan okuma kazı 7 gün 5 oyun`.
error-no-costs = Yalnızca en çok 256 karede tek başına oynanan oyunların bedeli hesaplanır.
error-no-puzzle = Şu an sana bir bulmaca yok. Bulmacalar sıralamalı oyunlardaki, yarışlardaki ve meydan okumalardaki hatalarından gelir.
error-challenge-closed = O meydan okuma kapandı. `sıralama` ve kodu, sonucunu gösterir.
error-view-fixed = Bu bağlantı yalnızca JSON görünümünü taşır.
error-host-only = Bunu yalnızca yönetici yapabilir. Yönetici önce `yönetici ANAHTAR` yazar.
error-no-undo = Hamle geri alınamaz. Oyundan sonra `dene 7` ile 7. hamleyi yeniden deneyebilirsin.
error-host-clears = Tablolar ortak olduğu için yöneticinin anahtarı gerekir: `yönetici ANAHTAR` yaz. Ya da yönetici sunucuyu --anyone-clears ile başlatabilir.
error-wrong-token = Yanlış anahtar. Sunucu başlarken doğrusunun yerini söyler.
error-wrong-code = Bu devam koduyla bir oyun yok. Kod 10 harf ve rakamdır, bir gün bekleyen oyunuyla birlikte biter.
error-wrong-key = Bu, doğru anahtar değil. Anahtar 12 harf ve rakamdır, örneğin 7KQ2-M9XW-TD4F.
error-void-key = Anahtarın artık çalışmıyor. Öğretmeninden yenisini iste.
error-pass-ended = Bu bilgisayardaki oturumun sona erdi. Anahtarınla yeniden giriş yap.
error-shared-computer = Ortak bir bilgisayarda anahtar gösterilmez.
error-has-key = Zaten bir anahtarın var ve yeniden söylenemez. `anahtar` ve eskisi, yenisini yapar.
error-too-many-guesses = Adresinden çok fazla yanlış deneme geldi. Biraz sonra yine dene.
error-nothing-to-restore = Orada geri alınacak bir temizleme yok.
error-no-such-rank = Listede o sırada bir sonuç yok. `skorlar` tabloyu gösterir.
error-not-a-top-ten = Son liste ilk on değildi. Yalnızca `sil` ve sıra o listede sayar, `skorlar` ilk onu gösterir.
error-nothing-to-undo = Geri alınacak böyle bir silme yok.
error-already-removed = Bu zaten silinmiş.
error-not-a-host-command = Bu yalnızca oyunda çalışır. `yardım yönetici` yöneticinin komutlarını listeler; oda komutları şöyledir: `oda KQTM başla`.
error-no-such-player = Burada öyle biri yok. `kim` oyuncuları, `yarışlar` yarışları listeler.
error-several-players = Bu adda birkaç oyuncu var. Ad yerine `kim` listesindeki numarayı yaz: { $numbers }
error-not-yourself = O sensin.
error-not-banned = Bu, yasaklı bir adres değil. Tek başına `yasakla` onları listeler.
error-store-failed = Sunucunun diski hata verdi; hiçbir şey kaydedilmedi ya da okunmadı. Nedeni günlükte.
error-no-such-race = Bu kodla oda ya da meydan okuma yok. `yarışlar` ve `meydan okumalar` bunları listeler.
error-too-many-races = Çok fazla oda açık. `yarışlar` listesinden birine katıl ya da sonra dene.
error-not-in-race = Bir yarışta ya da turnuvada değilsin. `yarış kazı` gibi bir tane aç ya da `yarışlar` listesinden birine `katıl`.
error-room-full = Bu oda dolu.
error-too-many-places = Adresindeki oyuncular, bir adresin alabileceği bütün yerleri tutuyor. Bir yarış bitince bazıları boşalır.
error-barred = Bu odadan çıkarılmıştın.
error-room-locked = O oda kilitli. Odayı açandan seni almasını iste.
error-not-barred = O oyuncu bu odadan çıkarılmadı.
error-not-the-host = O yönetici, kimse onu çıkaramaz.
error-race-running = Bu odada bir yarış sürüyor. Bitmesini bekle.
error-race-not-running = Yarış sürmüyor. Odayı açan `başla` yazar; `menü` odadan çıkarır.
error-opener-only = Bunu yalnızca odayı açan ya da yönetici yapabilir.
error-nobody-races = Yarışta henüz kimse yok. Katılan olmasını bekle ya da bir `bot` ekle.
error-too-many-bots = Bir odada en çok { $most } bot olabilir.
error-bad-limit = Süre sınırı 1 saniye ile 60 dakika arasındadır: `süre 5m` ya da `süre 90s`.
error-no-series = Sonuçlandırılacak seri yok. Seri, sıradaki yarışla başlar.
error-too-many-tournaments = Çok fazla turnuva açık. `yarışlar` katılabileceklerini listeler.
error-too-few-players = Turnuva için iki oyuncu gerekir. Birinin katılmasını bekle ya da `bot` ekle.
error-tournament-running = Bunun için turnuvanın bitmesi gerekiyor.
error-tournament-not-running = Turnuva sürmüyor. Bittiyse `yeniden` sonrakini açar.
error-too-late = Bu turnuva artık oyuncu almıyor. `izle { $code }` ile izleyebilirsin.
error-no-duel-now = Şu an düelloda değilsin. Enter turnuvanın durumunu gösterir.
error-board-fixed = Bu odanın sistemi ve tahtası değişmez. Başkası için yeni bir `turnuva` aç.
error-no-such-final = Bu kodla biten turnuva ya da seri yok. `şampiyonlar` bitenleri listeler.
error-too-many-watchers = O oyuncunun zaten çok fazla izleyicisi var.
error-only-watching = Yalnızca izliyorsun. Çıkmak için `dur` ya da `menü` yaz.
error-no-replay = Bu sonuç sen gördükten sonra tablodan çıktı. `skorlar` son halini gösterir.
error-no-such-game = Bu numarayla bitmiş bir oyun yok. `geçmiş` seninkileri listeler.
error-secret-game = O oyunun tahtası, yarışında ya da meydan okumasında hâlâ oynanabildiği sürece gizli.
error-private-game = O oyun ilk onda değil ve bir öğrenciye ait ya da oyuncusu izleyici istemiyor.
error-private-history = Bir öğrencinin geçmişini yalnızca kendisi ve yönetici görür.
error-class-only = Bu, yalnızca kendi sınıfının öğrencileri içindir.
error-board-told = O meydan okuma kesin olarak bitti, çünkü tahtası artık gizli değil. Yenisini aç.
error-daily-fixed = Günün tahtası kendi günü boyunca açık kalır.
error-extend-first = O meydan okuma kapandı, yeni bir deneme oynanamaz. Önce süresini uzat.
error-no-try = Bu adda kimsenin o meydan okumada denemesi yok ya da denemesi hâlâ sürüyor.
error-try-paused = Sunucunun diski kaydetmiyor, bu yüzden denemen bekliyor. Hiçbir şey kaybolmadı: hamleni biraz sonra yeniden yap.
error-still-storing = O oyun henüz sunucunun diskinde değil. Biraz sonra yine sor.
error-not-replaying = Açık bir tekrar yok. `oynat 1` tablonun en iyi oyununu açar; `menü` oyundan çıkarır.
error-no-finished-game = Burada henüz bir oyun bitirmedin. `oynat 1` tablonun en iyisini açar.
error-game-not-over = İnceleme, oyun ya da yarışın tamamı bittikten sonra yapılır.
error-no-such-move = O oyunda 1 ile { $moves } arasındaki hamleler var.
error-coach-barred = Koç yarışta, düelloda, meydan okumada ya da izlerken öğüt vermez.
error-coach-busy = Koç meşgul. Birazdan yine sor.
error-too-many-duels = Çok fazla düello açık. Sonra yeniden dene.
error-not-invitable = O oyuncu meşgul ya da şu an senden davet almıyor. Yalnızca `düello` herhangi birini bulur.
error-no-invitation = Seni düelloya çağıran yok. `düello kapalı` tüm davetleri reddeder.
error-no-opponent = Henüz rakibin yok. `bot kolay` hemen bir tane verir.
error-not-your-turn = Sıra sende değil.
error-in-duel = Bunun için düellonun bitmesi gerek. `menü` pes eder.
error-no-second-try = Düello ortasından yeniden denenemez. `düello bot zor` yenisini başlatır.
error-off-board = Burası tahtanın dışında: satırlar 0-{ $row }, sütunlar 0-{ $col } arasında.

bad-name-length = Bir ad 3 ile 20 karakter arasında olur.
bad-name-bytes = Bu adın karakterlerinde işaret ve birleşik simgeler gibi çok fazla parça var. Daha kısa bir ad seç.
bad-name-control = Adda Tab, Esc ya da ok tuşları gibi denetim karakterleri olamaz.
bad-name-bidi = Adda yazının yönünü değiştiren görünmez karakterler olamaz.
bad-name-invisible = Adda görünmez karakterler olamaz.
bad-name-marks = Adda aksan gibi işaretler harflerin üstüne gelir; her harfte en çok dört tane.
bad-name-secret = Bu bir anahtara ya da koda benziyor ve herkes görürdü. Başka bir ad seç.
bad-name-reserved = Bu ad bir konuk, bot ya da yönetici sanılır ya da ayraçla bitiyor. Başka bir ad seç, örneğin `kaydol Ayşe`.

## Lines that are no command

parse-unknown-command = Bilinmeyen komut "{ $word }". `yardım` komutları listeler.
parse-near-command = Bilinmeyen komut "{ $word }". `{ $example }` gibi bir şey mi demek istedin?
parse-incomplete = Bir şey eksik. Doğrusu şöyle: `{ $example }`
parse-unexpected-word = "{ $word }" oraya uymuyor. Doğrusu şöyle: `{ $example }`
parse-bad-numbers = Bir kare iki tam sayıdır (`0 2`), tahta boyutu ise üç (`8 8 10`).
parse-shared-cell = { $cell } karesi iki kez kullanılmış. Her şeyin kendi karesi olmalı.
parse-on-start = Avcı { $cell } karesinden başlar, orası boş olmalı.
parse-guard-away = { $cell } karesindeki muhafız, elmasının 8 komşusundan birinde olmalı.
parse-unreachable = { $cell } karesindeki elmasa muhafıza yakalanmadan ulaşılamıyor.
parse-bad-places =
    Bu, tam bir yerleşim değil. Doğrusu şöyle:
    { $example }
parse-bad-seed = Tohum, 0 ile 18446744073709551615 arasında bir tam sayıdır: `kazı tohum 42`.
parse-practice-race = Yarış ya da meydan okuma `tohum` ve `yerler` almaz, çünkü tahtayı kimse bilmemeli. Yalnızca oyunu yaz, örneğin `kazı 8 8 10`.
parse-even-treasures = Biri kazansın diye düelloda hazine sayısı tek olmalı, örneğin `düello 9 9 21`.
parse-bad-rounds = Tur sayısı (1 ile { $most } arası) yalnızca İsviçre sistemine verilir, örneğin `turnuva isviçre tur 5`.
parse-bad-side = Tahtada 1 ile 100 arası satır ve sütun olur, örneğin `kazı 8 8 10`.
parse-bad-treasures = Bu boyuttaki tahta 1 ile { $most } arası hazine alır.

## Help pages

help-commands =
    Satır ve sütunlar 0'dan başlar. Düşük puan daha iyidir.

    { row-dig }
    { row-hotcold }
    { row-championship }
    { row-hunt }
    düello, turnuva  rakip bulur; düello odası açar
    3 4, işaretle 3 4  3. satır, 4. sütunu kazar; işaretler
    { row-step }
    skorlar, ben, geçmiş  ilk on; gelişimin; oyunların
    günlük, meydan okumalar  günün tahtasını oynatır; ötekileri listeler
    { row-race }
    { row-join }
    { row-who }
    ipucu, olasılık, incele  koça sorar
    { row-lang }
    isim, kaydol, giriş  adını belirler; ayırır; seni geri getirir
    Enter, menü, çıkış  tahtayı yine gösterir; menü; ayrılır

    Dahası: `yardım` ve kazı, sıcak-soğuk, şampiyona, av, düello, skorlar, yarış, turnuva, sıralamalar, meydan okuma, izle, koç, oyuncu, ayarlar, tuşlar ya da yönetici.

help-dig =
    { rules-dig }
    0, tüm komşularını bedava açar. Sayılar hiç değişmez.

    { row-dig }
    { row-cell }
    { row-mark }
    kurallar  şimdiki ya da son oyunun yardımını gösterir

help-hotcold =
    { rules-hotcold }
    Hiçbir kare kendiliğinden açılmaz. Sayının dediğinden yakında hazine yoktur.

    { row-hotcold }
    { row-cell }
    { row-mark }

help-championship =
    Art arda beş kazı ya da sıcak-soğuk oyunu; tahta büyür, hazine sayısı aynı kalır. Yalnızca kazıların toplamı sıralanır.

    { row-championship }
    şampiyona sıcak-soğuk  beş tur sıcak-soğuk başlatır

help-hunt =
    { rules-hunt }
    Mesafe, satır farkı artı sütun farkıdır. Muhafız, elmasının 8 komşusundan birindedir ve hiç kıpırdamaz. 3 canın var; dördüncü yakalanışta kaybedersin.

    { row-hunt }
    { row-step }
    { row-trail }

help-duel =
    { rules-duel }
    30 saniyede yapılmayan kazı rastgele yapılır. Üst üste üçüncüsü kaybettirir; ayrılmak da öyle. Kayıtlı oyuncuların olağan tahtadaki düelloları reytinge girer.

    düello  seni bekleyen biriyle eşleştirir
    düello AD  bir oyuncuyu çağırır ya da kabul eder
    düello hayır  daveti reddeder
    düello kapalı|açık  tüm davetleri engeller; izin verir
    düello bot kolay|orta|zor  hemen başlar
    düello 7 7 11  aynısı başka bir tahtada
    işaretle 3 4  yalnızca senin gördüğün bir işaret koyar
    yeniden, incele  sonrasında: rövanş; dönüm noktası
    skorlar düello  oyuncuları reytinge göre sıralar

help-scores =
    Her oyunun ve tahta boyutunun ortak bir ilk onu var. Eşit puan, öncekinin altına yazılır. `tohum` ve `yerler` tahtaları alıştırmadır, sıralamaya girmez.

    skorlar  oyununun ilk onunu gösterir
    skorlar kazı 5 5 3  başka bir tabloyu gösterir
    skorlar hepsi  tabloları listeler
    skorlar bugün|ortalama  oyuncuları sıralar: `yardım sıralamalar`
    { row-clear }
    kazı tohum 42  her seferinde aynı tahtayı verir
    kazı 3 3 yerler 1,1 2,0  hazineleri o karelere koyar
help-rankings =
    İlk onda tek tek oyunlar var. Bunlarda her oyuncunun bir satırı olur. Ortalama, kayıttan sonraki son 12 sıralamalı oyundan, en iyisi ve en kötüsü atılarak bulunur. Bırakılan, kaybedilen ya da yardım alınan oyun, kare sayısı kadar sayılır.

    ben  oyunların, en iyilerin ve ortalamaların
    skorlar beceri  bu oyunların ortalama bedeline göre sıralar
    skorlar bugün  herkesin bugünkü en iyisini sıralar
    skorlar av ortalama  kayıtlı oyuncuları sıralar, burada avda
    skorlar botlar  programları sıralar
    skorlar ortalama sınıf 7B  bir sınıfı sıralar

help-race =
    Herkes aynı anda aynı tahtayı alır. En az kazı ya da adım kazanır; eşitlikte önce bitiren. Odanın yarışları toplanır: bitiren bir puan, geçtiği her yarışçı için bir puan daha alır. Yarışlar skor tablosuna girmez.

    { row-race }
    { row-join }
    başla, bitir, sonuçlandır  başlatır; bitirir; seriyi bitirir (odayı açan)
    süre 5m  süre sınırını belirler (odayı açan)
    bot kolay|orta|zor  bot ekler (odayı açan)
    yeniden av  sonraki yarışı başka oyunla açar (odayı açan)
    kilitle, kilidi aç  yeni gelenlere kapatır; açar (odayı açan)
    kov AD, kabul AD  birini çıkarır; geri alır (odayı açan)
    izle, izle KOD  yarışmadan odanı ya da başkasını izler
    sıralama  tüm yarışçıları gösterir
    oynat 1, yeniden  sonrasında: kazananın oyunu; rövanş
help-tournament =
    Şampiyon belli olana dek düello turları. Tur, oyuncuları hazır olunca ya da 20 saniye sonra başlar. Uzakta olan, düellonun saatiyle kaybeder.

    turnuva eleme  turnuva açar; kaybeden elenir
    turnuva isviçre tur 5  eşit puanlılar eşleşir; `tur` isteğe bağlı
    turnuva lig 7 7 11  herkes herkesle; her birine boyut verilebilir
    katıl KOD, izle KOD  katılır; dışarıdan izler
    başla, bitir, yeniden  başlatır; erken bitirir; yenisini açar (açan)
    süre 5m  süre dolunca düelloyu önde olan alır (açan)
    bot, kilitle, kov, kabul  yarıştaki gibi (açan)
    hazır  sıradaki düellonun başlamasına izin verir
    çekil  düellodan çekilir, turnuvada kalırsın
    dur, izle  beklerken başka düelloları gizler, gösterir
    sıralama  eşleşmeleri ve tüm tabloyu gösterir
    sonuçlandır  yarış serisini kürsüyle bitirir (açan)
    şampiyonlar, şampiyonlar KOD  eski kazananlar; bir sonuç tablosu

help-challenge =
    Gizli bir tahta ve kapanana dek her kayıtlı oyuncuya tek deneme. Koç, inceleme ve tohum o zamana kadar bekler.

    günlük  günün tahtasını oynatır; sonra tablosu
    meydan okuma av 3 gün  bir tane açar; süre yoksa bir günlük
    meydan okuma av sınıf 7B  ödev verir (yönetici)
    meydan okuma av 5 oyun  herkese 5 ayrı tahta; bedel sayılır
    meydan okumalar  açık olanları listeler
    katıl KOD  denemeni başlatır
    sıralama KOD  tabloyu gösterir, kapandıktan sonra da
    kapat KOD  hemen kapatır (yönetici)
    uzat KOD 3 gün  daha uzun açık tutar (yönetici)
    iptal et KOD  onu ve tablosunu siler (yönetici)
    iade KOD OYUNCU  oyuncuya yeni bir deneme verir (yönetici)

help-watch =
    İzleyici, oyuncunun gördüğünü görür; fazlasını değil.

    { row-who }
    izle kapalı|açık  izleyicileri reddeder ya da kabul eder
    oynat  son oyununu hamle hamle gösterir
    oynat 3  aynısı, son gösterilen tablonun 3. sırası için
    ileri, geri, ilk, son  tekrarı sarar
    dur  izlemeyi ya da tekrarı bitirir

help-coach =
    Koç yalnızca senin gördüğünü bilir. Öğüdü, oyunu sıralama dışı bırakır.

    olasılık  her kapalı karenin olasılığını gösterir
    olasılık 3 4  bir karenin olasılığının hesabını gösterir
    ipucu  en iyi hamleyi ve nedenini söyler
    incele  biten oyunu inceler: beceri mi, şans mı?
    incele 7  o oyunun 7. hamlesinden önceki tahtayı ve daha iyisini gösterir
    dene 7  oradan alıştırma olarak devam etmeni sağlar
    alıştırma av  koçun her hamleyi yorumladığı bir oyun başlatır
    bulmaca  pahalı hamlelerinden birini yeniden denetir

help-player =
    Anahtar; adını, ayarlarını, oyunlarını ve yerini bir bağlantıdan ötekine taşır. Parola yoktur.

    kaydol [AD]  bir adı sana ayırır ve anahtarını yapar
    kaydol bot AD  aynısı bir program için, kalıcı olarak
    anahtar  anahtarını yapar; eskisiyle birlikte yeniler
    giriş ANAHTAR, oturumu kapat  seni o oyuncu yapar; yeni bir konuk
    geçmiş [AD] [SAYFA]  oyunları listeler, en yenisi başta
    oynat oyun 7, incele oyun 7  biten bir oyunu numarasıyla açar
    { row-resume }

help-settings =
    Bir `anahtar` ile bunlar, görünüm dışında, sonraki bağlantıda da geçerlidir.

    { row-name }
    { row-lang }
    görünüm düz|sıkışık  düz satırlar, koordinatlı ya da koordinatsız
    görünüm ekran|json  tam ekran; programlar için veri
    renk açık|kapalı  ekranda renk
    tuşlar vi|oklar  ekranda hjkl ve tek harfler ya da oklar
    simgeler ascii|unicode  karakterler; `otomatik` ile terminal seçer
    { row-trail }
    haberler açık|kapalı  öteki oyunculardan haberler
    düello açık|kapalı  düello davetleri
    { row-resume }

help-keys =
    Ekranda tuşlar, komut satırı boşken oynar. Harfler ve rakamlar o satıra gider; yazılan bir sözcük hiçbir zaman hamle yapmaz.

    oklar, Enter, Esc, fare  seçer, açar, geri döner
    Tab, Shift-Tab  sekmeyi değiştirir; yazılanı tamamlar
    Boşluk, sol tık  kazar
    Tab, sağ tık  oyunda işaretler
    oyunda Esc  menüyü açar: ipucu, olasılık, ayrıl
    n  bir soruya hemen hayır der
    Ctrl-P, Ctrl-N  önceki komutlar; yazı varken oklar da
    Ctrl-U, Ctrl-W  satırı siler; bir sözcüğü
    Ctrl-L; Ctrl-C  yeniden çizer; çıkar
    tuşlar vi  hjkl gezer, d kazar, m işaretler, q Esc, : komut

    `yardım` komutları listeler.

help-admin =
    Yöneticinin komutları. Oyuncu, bir ad ya da `kim` listesindeki numaradır: #7.

    yönetici ANAHTAR  yönetici yetkisi verir
    duyur METİN  herkese duyurur
    kov OYUNCU  bir bağlantıyı kapatır
    yasakla OYUNCU|ADRES  adresi yasaklar; tek başına yasakları listeler
    affet ADRES  yasağı kaldırır
    adlandır OYUNCU AD  bir adı her yerde, kalıcı olarak değiştirir
    sil 3  son gösterilen listenin 3. sırasını siler
    sil oyun 7  bir sonucu tüm tablolardan çıkarır
    sil oyuncu OYUNCU  oyuncunun tüm sonuçları için aynısı
    vazgeç  son silmeyi geri alır
    oda KOD başla  bir odaya komut verir; `kapat` da olur
    üyeler açık|kapalı  yalnızca sınıflar oynar; herkes oynar
    duvar KOD|skorlar|otomatik  duvarın ne göstereceğini seçer
    yardım meydan okuma  ödev verir, kapatır ve uzatır
    { row-clear }
    istatistik  sunucunun sayılarını gösterir
    panel [OYUNCU]  tüm tahtaları ve olayları canlı gösterir

help-top =
    `panel`, yöneticinin canlı ekranıdır. Her oyuncunun tahtasını, olayları ve saniyedeki hamlelerin grafiğini gösterir. `!`, yavaşlatılan ya da birçok komutu reddedilen oyuncuyu belirtir. Çubuk, gizli bir tahtanın yerini tutar.

    oklar  bir oyuncu seçer
    Enter  onu izler, adlandırır ya da kovar
    panel OYUNCU  bir oyuncuyu hemen izler
    yardım yönetici  yöneticinin diğer komutlarını listeler

## Rows that are on several help pages

row-dig = kazı 8 8 10  kazı başlatır: satır, sütun, hazine
row-hotcold = sıcak-soğuk 10 10 5  sıcak-soğuk başlatır
row-championship = şampiyona  beş tur kazı başlatır
row-hunt = hazine avı  hazine avı başlatır
row-cell = 3 4  3. satır, 4. sütunu kazar
row-mark = işaretle 3 4  işaret (x) koyar ya da kaldırır
row-step = w a s d  yukarı, sola, aşağı, sağa adım; birkaçı birden olur
row-trail = iz açık|kapalı  yürünen kareleri, elmasları ve muhafızları gösterir
row-race = yarış kazı 8 8 10  herhangi bir oyun için yarış odası açar
row-join = yarışlar, katıl KOD  odaları listeler; birine girer
row-who = kim, izle AD  oyuncuları listeler; birini izler
row-name = isim AD  adını belirler
row-lang = dil { $codes }  İngilizce, Estonca ya da Türkçe
row-resume = devam KOD  bağlantı kopunca oyunu sürdürür
row-clear = temizle, geri al  tabloyu boşaltır; geri alır (yönetici)

## The scoreboard for a projector

scoreboard-leaderboard = Skor tablosu
scoreboard-players = Buradaki oyuncular
scoreboard-race = Yarış
scoreboard-digs = kazı
scoreboard-steps = adım
scoreboard-points = puan
scoreboard-no-results = Henüz sonuç yok. Birincilik seni bekliyor.
scoreboard-scan-to-play = Tara ve oyna
scoreboard-scan-to-join = Tara ve yarışa katıl
scoreboard-scan-to-try = Tara ve dene
scoreboard-nobody-yet = Henüz kimse yok. İlk sen ol!
scoreboard-locked = kilitli
scoreboard-challenge = Meydan okuma
scoreboard-homework = Ödev, { $class }
scoreboard-daily = Günün tahtası
scoreboard-top-ten = İlk on
scoreboard-today = Bugünün en iyileri
scoreboard-averages = Ortalamalar
scoreboard-more = ve { $more } kişi daha
scoreboard-more-tables = Gösterilmeyen tablo: { $more }
scoreboard-in-a-terminal = ya da terminalde
scoreboard-news = Haberler
scoreboard-offline = Sunucu yanıt vermiyor

## Workbooks

workbook-word =
    { $key ->
        [players] oyuncular
        [games] oyunlar
        [homework] ödevler
        [mistakes] hatalar
        [tournament] turnuva
        [points] puan
        [buchholz] Buchholz
        [champion] şampiyon
        [format] sistem
        [opponent_id] rakip no
        [opponent] rakip
        [player_id] oyuncu no
        [name] ad
        [full_name] tam ad
        [days] gün
        [table] oyun
        [played] oynanan
        [wins] galibiyet
        [best] en iyi
        [mean] ortalama
        [first] ilk bedel
        [last] son bedel
        [change] değişim
        [trend] eğilim
        [rank] sıra
        [place] sıra
        [race] yarış
        [result] sonuç
        [score] puan
        [started] başlangıç
        [ended] bitiş
        [seconds] saniye
        [game_id] oyun no
        [id] no
        [cost] bedel
        [margin] hata payı
        [mistake] hata
        [times] kez
        [move] hamle
        [stakes] tür
        [code] kod
        [removed] kaldırıldı
        [better] daha iyi
        [worse] daha kötü
        [unclear] belirsiz
        [won] kazanıldı
        [lost] kaybedildi
        [abandoned] yarım
        [playing] oynuyor
        [finished] tamamlandı
        [not_played] oynanmadı
        [class] sınıf
       *[other] { $word }
    }
