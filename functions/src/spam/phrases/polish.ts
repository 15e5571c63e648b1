import type { Phrasebook } from "./phrasebook";

export const polish: Phrasebook = {
  offer: `
    (oferujemy|oferuję|proponujemy|zapewniamy|sprzedam*), (pomagamy|pomagam|pomożemy)
    (zaproponować|zaoferować|przedstawić), specjalizujemy się
    (jesteśmy|jestem) … (agencją|producentem|freelancerem)
    nasz* … (ofert*|usług*|agencja|cennik|katalog|specjaliści|programiści)
    (wypozycjonujemy|stworzymy|wykonamy), na sprzedaż
    (tworzymy|projektujemy|realizujemy|dostarczamy|zajmujemy się|pozyskujemy|posiadamy)
    reprezentuję (inwestora|firmę), możemy (pomóc|zaoferować|dostarczyć|zwiększyć)
    mamy dla (państwa|ciebie)`,
  promise: `
    (zwiększ*|podw(oi|ój)*|popraw*|obniż*) … (sprzedaż|ruch|widoczność|zyski|koszty|liczbę)
    (więcej|nowych) (klientów|zapytań|odwiedzin), (pierwsz* stron*|top #) (w |)google
    (państwa|twoja) (strona|witryna) … (nie|błędy|traci), (państwa|twoja) konkurencja
    dla (państwa|twojej) firmy, (sprzedaż|przejęci*) (spółki|firmy|firm)
    czy (rozważali|myśleli|chcą|chcieliby) państwo, (oszczędź|zaoszczędz*)
    (państwa|twoich|twojej) (klient*|mark*|sprzedaż*), podobn* firm*, decydent*`,
  opener: `
    (trafiłe?a?m na|przeanalizowa*|odwiedziłe?a?m) (państwa|twoją), zauważyłe?a?m
    (drogi|szanowny) (przyjacielu|kliencie|użytkowniku), czy wiesz, # minut, do właściciela, poufn*
    współprac*, kwadrans, przyszłym tygodniu`,
  aboutYou: `(państwa|twoj*) *`,
  prompt: `
    (są państwo|jesteś|byliby państwo) zainteresowan*, czy mogę (przesłać|wysłać)
    (odpowiedź|odpisz|odpisać|odpowiedz) … tak, (krótk* rozmow*|# minutow*), kliknij
    (zamów|kup|zarejestruj się|zagraj|sprawdź|dołącz) (teraz|już|dziś), poniższy link
    zgod* na (przesłanie|otrzymanie), (sprawdź|skorzystaj|odbierz|zapraszamy do), proszę o numer
    czy (znajdzie się|możemy porozmawiać|mogę zadzwonić), kiedy mogę (zadzwonić|oddzwonić)`,
  optOut: `(wypisać się|się wypisać|wypisz się), nie (chcesz|chcą państwo) otrzymywać`,
  wares: `
    pozycjonowani*, pożyczk*, kredyt*, kasyn*, kryptowalut*, baz* (firm|danych firm), fotowoltai*
    inwestycj*, loteri*, leasing*, dotacj*, inwestor*, marketing*, reklam(a|y|ę), lead(y|ów)`,
  hype: `
    (bezpłatn*|darmow*|za darmo), bez (zobowiązań|ryzyka), gwarant*, # % (rabatu|zniżki|taniej), promocj*
    tylko (dziś|dzisiaj|teraz), już od #, w (ciągu |)(24|48) godzin*, gratulacje, # %, rabat*, najniższ*
    atrakcyjn*, natychmiast*, bonus*, ofert*, ponad # (firm|klientów), (tańsz*|taniej)`,
  lure: `
    darmow* spin*, bonus powitalny, bez (recepty|depozytu), dyskretna (wysyłka|dostawa)
    (gorące|samotne) (kobiety|dziewczyny), moje zdjęcia, schudnij`,
  windfall: `
    wygrał(eś|aś), został(eś|aś) wybran*, spad(ek|ku) po, zmarł* (klient*|mąż|męża), to samo nazwisko
    # milion* (dolarów|euro), odbierz … nagrodę, bez (bik|zaświadczeń), zarabiaj
    (dochód pasywny|pasywny dochód), # % zysku, gwarantowan* zysk*`,
  threat: `
    (twoj*|państwa) … (konto|skrzynka|domena|hasło|karta) … … (zablokowan*|zawieszon*|usunięt*|wygas*|pełna)
    (potwierdź|zweryfikuj|zaktualizuj) (swoj*|dane|konto), ostatnie (ostrzeżenie|wezwanie)
    uniknąć (blokady|usunięcia), twoja (paczka|przesyłka), włamałem się, (dopłać|dopłat*|ureguluj)
    w przeciwnym razie, zaloguj się`,
  request: `
    (potrzebujemy|potrzebuję|szukamy|poszukujemy)
    czy … (oferujecie|możecie|mogą państwo|moglibyście|zajmujecie|robicie), (o|prosimy o) (wycenę|ofertę)
    ile (kosztuje|kosztowa*), (kurs*|szkoleni*), nasz* … (biur*|sie(ć|ci)|serwer*|pracowni*|magazyn*)
    moje cv, faktur* (nr|#), czy (robią|można|da się), (chcemy|chcielibyśmy) (wymienić|zamówić|przenieść)
    interesuje (nas|mnie), załącz* … faktur*`,
  concern: `
    nasza (strona|poczta), mój (komputer|laptop|syn), serwer*, drukark*, sie(ć|ci)
    nie (działa*|mogę|możemy), od (wczoraj|rana), awari*, dla nas, # stanowisk*, komputer*, państwa ofert*`,
  report: `
    czy to … (oszustwo|phishing|prawdziw*|prawda|scam)
    (dostaliśmy|otrzymaliśmy|dostałe?a?m|otrzymałe?a?m|dostajemy|dostała?) … (tak*|mail*|e-mail*|wiadomoś*)
    co (mamy|powinniśmy) z?robić, oszustw*, klikn(ął|ęła|ąłem|ęłam)`,
};
