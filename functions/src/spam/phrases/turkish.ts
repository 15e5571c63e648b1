import type { Phrasebook } from "./phrasebook";

export const turkish: Phrasebook = {
  offer: `
    (sunuyoruz|sunmaktayız|sunuyorum|sağlıyoruz|satıyoruz), hizmet* (veriyoruz|vermekteyiz)
    yardımcı (oluyoruz|olabiliriz), (hizmetlerimiz*|fiyatlarımız*|ajansımız*|paketlerimiz*|kataloğumuz*)
    (çıkarıyoruz|taşıyoruz|çıkaralım|taşıyalım), satılık, (yapıyoruz|tasarlıyoruz|üretiyoruz|kuruyoruz)
    *(elim|alım) (mi|mı), referanslarımız*, (firmanıza|size) özel`,
  promise: `
    (satışlarınızı|cironuzu|trafiğinizi|müşterilerinizi|sitenizi|işinizi), rakipleriniz*
    (ilk|birinci) (sayfa*|sıra*), üst sıra*, daha fazla (müşteri|satış|ziyaretçi), işletmeniz için
    siteniz* … (hata*|görünmüyor|çıkmıyor), (müşterileriniz*|markanız*|firmanız için)`,
  opener: `
    inceledi(m|k), fark etti(m|k), (sayın|değerli|sevgili) (müşteri*|kullanıcı*|dostum|yetkili), iş birliği*`,
  aboutYou: `*(ınız|iniz|unuz)(ı|i|u|ın|in|un|a|e|)`,
  prompt: `
    (ilgilenirseniz|ilgileniyorsanız|ilgilenir misiniz|ister misiniz), tıkla(yın|yınız|)
    hemen … (başvur*|kaydol*|üye|sipariş|ara*|katıl*), (whatsapp|telegram)* … (yazın|ulaşın), # dakikalık
    (iletişime geçin|bize ulaşın|ziyaret edin|deneyin), (dönüş yapmanız|yazmanız) yeterli`,
  optOut: `(abonelikten|listeden) çık*, almak istemiyorsanız`,
  wares: `
    kredi, bahis*, kripto*, takipçi*, yatırım*, toplu (sms|mail), tanıtım yazısı, piyango*, miras*
    (reklam*|pazarlama*)`,
  hype: `
    (ücretsiz|bedava), garanti(li|si), % # indirim*, kampanya*, (uygun|en iyi) fiyat*
    (kaçırmayın|sınırlı süre), (24|48) saat içinde, tebrikler, % #, fırsat*, özel (teklif|fiyat*), anında
    bonus*, (sadece|yalnızca) #, anahtar teslim, profesyonel, indirim*`,
  lure: `
    (deneme|hoş geldin|yatırım) bonusu, (free ?spin|bedava dönüş), reçetesiz, gizli (kargo|paket*)
    takipçi satın al*, yüksek oran*`,
  windfall: `
    (kazandınız|seçildiniz), (merhum|vefat eden) (müvekkil*|eşim*), aynı soyad*, # milyon (dolar|euro|avro)
    ödülünüz*, kefilsiz, (pasif|ek) gelir, (günde|günlük|ayda) # … kazan*, (para kazanın|garantili kazanç)`,
  threat: `
    (hesabınız|şifreniz*|alan adınız*|posta kutunuz|kartınız) … … (askıya|kapatıl*|bloke|silin*|dol*)
    (hesabınızı|bilgilerinizi|kimliğinizi) … (doğrula*|güncelle*), son uyarı, (kargonuz|paketiniz)
    (cihazınızı|bilgisayarınızı) (hackledim|ele geçirdim)`,
  request: `
    (ihtiyacımız|ihtiyacım) var, (arıyoruz|istiyoruz), (yapıyor|veriyor|sunuyor) musunuz
    (olabilir|verebilir|gönderebilir|yapabilir) misiniz, (fiyat teklifi|teklif (almak|rica)), ne kadar
    (kurs*|eğitim*), (ofisimiz*|ağımız*|sunucumuz*|çalışanlarımız*|depomuz*), özgeçmiş*, fatura* ektedir`,
  concern: `
    (sitemiz*|bilgisayarım*), sunucu*, yazıcı*, kablo*, (çalışmıyor|bağlanamıyor*|açılmıyor), arıza*
    bizim için`,
  report: `
    (dolandırıcılık|gerçek|sahte|oltalama|güvenli) (mı|mi)
    (e-posta|mail|mesaj)* (aldık|aldım|geldi|geliyor), ne yapmalı*, dolandırıcı*`,
};
