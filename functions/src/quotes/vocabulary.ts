// The words of which mail programs make the heading above a quote. A heading with other words in it may be the
// writer's own, and shows.

const toSet = (list: string, separator: RegExp) => new Set(list.trim().normalize("NFKC").split(separator));

const toWordSet = (list: string) => toSet(list, /\s+/);
const toLabelSet = (list: string) => toSet(list, /,\s+/);

export const WROTE = toWordSet(`
  wrote writes sent schrieb geschrieben écrit escribió escriure escribiu escreveu scritto scris schreef geschreven
  geskryf skrev skreiv skrifaði kirjoitti kirjutas quoting zitat rakstīja rašė napisał napisała pisze napsal napsala napísal
  napísala napisao napisala napisal piše írta yazdı yazmış idatzi shkroi ysgrifennodd scríobh menulis isinulat
  sumulat aliandika viết έγραψε написал написала пишет написав пише написа написао напиша כתב כתבה מאת كتب كتبت
  نوشت لکھا लिखा লিখেছেন எழுதியது เขียนว่า เขียน 写道 寫道 書きました メール メッセージ 작성 씀 썼습니다
`);

export const MESSAGE = toWordSet(`
  message mail email nachricht mensaje mensagem messaggio mesaj mesajul missatge bericht meddelelse meddelande
  melding besked mail viesti sõnum kiri wiadomość wiadomości zpráva zprávy správa správy poruka poruke sporočilo
  üzenet levél ileti i̇leti pesan thư μήνυμα сообщение сообщения письмо повідомлення лист листа съобщение הודעה
  رسالة الرسالة ข้อความ 邮件 郵件 原件 メッセージ 메시지 메일
`);

export const JOINING_WORDS = toWordSet(`
  on at in a am pm you dated via behalf of um uhr hat le à el en la las les va em dia às il giorno alle ore ha op om
  heeft het volgende den kl klo þann w dniu dnia o użytkownik dne dňa v ve odesílatel používateľ uživatel u je dana
  pe időpont ezt tarihinde saatinde şunu şunları kişi pada pukul noong nang ni si ang vào lúc ngày đã th στις ο η
  в у о пользователь користувач дана је на ב בתאריך בשעה في تمت كتابة ما يلي بواسطة من قبل در تاریخ को पर ने
  เมื่อ ในวันที่ เวลา 在 于 於 は が の に 님이 님 오전 오후 上午 下午 午前 午後 星期 周 週 gmt utc mez mesz st nd rd h e sept
  von folgendes în s terça kontakt kuupäeval kell g plkst lietotājs ob oseba จ อ พ พฤ ศ ส อา
  original forwarded begin reply ursprüngliche weitergeleitete weitergeleiteten anfang der antwort d origine
  transféré début du réexpédié reenviado inicio del encaminhada início da originale inoltrato inizio oorspronkelijk
  doorgestuurd oprindelig videresendt start på opprinnelig ursprungligt vidarebefordrat alkuperäinen välitetty alkaa
  oryginalna przekazana napisana przez początek przekazywanej původní přeposlaná začátek přeposílané pôvodná
  preposlaná izvorna proslijeđena eredeti továbbított redirecționat orijinal özgün iletilen αρχικό исходное
  пересылаемое начало переадресованного вихідне מקורית الأصلية 原始 转发的 轉寄 回复的 元の 転送 を 원본 전달된
`);

/** From, To, Cc and Reply-To. */
export const PEOPLE_LABELS = toLabelSet(`
  from, to, cc, bcc, reply-to, sender, von, an, kopie, kopie (cc), antwort an, de, à, a, pour, copie à, répondre à,
  para, per a, responder a, da, rispondi a, van, aan, antwoord aan, fra, til, kopi, svar til, från, till, kopia,
  frá, lähettäjä, vastaanottaja, kopio, saatja, adressaat, saaja, koopia, no, kam, nuo, kopija, od, do, dw, nadawca,
  adresat, komu, pre, kópia, šalje, prima, za, kp, feladó, címzett, másolat, másolatot kap, de la, către, expeditor,
  destinatar, kimden, gönderen, kime, bilgi, dari, kepada, từ, đến, tới, από, προς, κοιν, от, от кого, кому, копия,
  від, від кого, копія, до, מאת, אל, עותק, من, إلى, نسخة, จาก, ถึง, สำเนา, 发件人, 收件人, 抄送, 寄件者, 寄件人, 收件者,
  副本, 差出人, 送信元, 送信者, 宛先, 送信先, 보낸 사람, 보낸사람, 받는 사람, 받는사람, 참조
`);

/** Date, Subject, Attachments and Importance. */
export const OTHER_LABELS = toLabelSet(`
  date, sent, subject, attachments, importance, datum, gesendet, betreff, anlagen, envoyé, envoyé le, objet, sujet,
  fecha, enviado, enviado el, enviados, asunto, data, enviada, enviada em, assunto, enviat, assumpte, inviato,
  oggetto, verzonden, onderwerp, dato, sendt, emne, skickat, ämne, efni, päivämäärä, päiväys, lähetetty, aihe,
  kuupäev, saadetud, teema, nosūtīts, tēma, išsiųsta, tema, wysłane, wysłano, temat, odesláno, předmět, dátum,
  odoslané, predmet, poslano, naslov, zadeva, elküldve, tárgy, dată, trimis, subiect, subiectul, tarih,
  gönderildi, gönderilen, konu, tanggal, dikirim, terkirim, subjek, ngày, đã gửi, chủ đề, ημερομηνία, στάλθηκε, θέμα,
  дата, отправлено, надіслано, изпратено, тема, относно, תאריך, נשלח, נושא, التاريخ, تاريخ الإرسال, تم الإرسال,
  الموضوع, วันที่, ส่ง, ชื่อเรื่อง, เรื่อง, 日期, 时间, 发送时间, 发送日期, 寄件日期, 已傳送, 主题, 主旨, 日付, 日時,
  送信日時, 件名, 날짜, 보낸 날짜, 보낸날짜, 제목
`);

const LOCALES = toWordSet(`
  af ar bg bn ca cs cy da de el en es et eu fa fi fil fr ga gl he hi hr hu id is it ja ko lt lv mk ms nb nl pl pt
  ro ru sk sl sq sr sv sw ta th tr uk ur vi zh zh-TW
`);

const DATE_STYLES: Intl.DateTimeFormatOptions[] = [
  { dateStyle: "full", timeStyle: "short" },
  { weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", hour12: true },
];

/** Between them they have every month and weekday, and both halves of the day. */
const SAMPLE_DATES = Array.from({ length: 12 }, (_, month) => {
  const first = new Date(Date.UTC(2026, month));
  return Date.UTC(2026, month, 8 - first.getUTCDay() + (month % 7), 2 * month);
});

function listDateWords(locale: string) {
  const formats = DATE_STYLES.map(
    (style) => new Intl.DateTimeFormat(locale, { ...style, calendar: "gregory", timeZone: "UTC" }),
  );
  // Whole as well, since Hebrew joins a preposition to the month.
  const texts = formats.flatMap((format) =>
    SAMPLE_DATES.flatMap((date) => [
      format.format(date),
      ...format.formatToParts(date).map(({ value }) => value),
    ]),
  );
  return (
    texts
      .join(" ")
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? []
  );
}

let dateWords: Set<string> | undefined;

/** Made on first use, since most instances of a function never read a mail. */
export const getDateWords = () => (dateWords ??= new Set([...LOCALES].flatMap(listDateWords)));
