/** Invented people and firms, at addresses that can never exist. */
export const FIRST_NAMES = [
  "Priya",
  "Tomás",
  "Hannah",
  "Marcus",
  "Mei-Lin",
  "Daniel",
  "Sofia",
  "Owen",
  "Amara",
  "Jonas",
  "Leila",
  "Victor",
  "Zoë",
  "José",
  "Ingrid",
  "Kwame",
  "Yuki",
  "Ana",
  "Farid",
  "Siobhán",
  "Mateusz",
  "Noor",
  "Étienne",
];

export const LAST_NAMES = [
  "Raman",
  "Ferreira",
  "Okafor",
  "Lindqvist",
  "Zhou",
  "Abara",
  "Marchetti",
  "Gallagher",
  "Nwosu",
  "Weber",
  "Haddad",
  "Osei",
  "Núñez",
  "Ruiz",
  "O’Neil",
  "Kowalski",
  "Tanaka",
  "Nguyễn",
  "Müller",
  "Petrov",
  "Dubois",
  "Van der Berg",
  "Şahin",
  "Costa",
  "Iyer",
  "Novák",
  "Mensah",
  "Larsen",
  "Cohen",
];

export const COMPANIES = [
  "Harlow Freight",
  "Brightwell Schools",
  "Cedar Row Clinics",
  "Norvale Foods",
  "Ashgrove Legal",
  "Pellam Hotels",
  "Tidewell Labs",
  "Kestrow Works",
  "Fenwick Lane",
  "Oriel Transit",
  "Marrow Press",
  "Quillon Energy",
  "Larkmoor Dairy",
  "Stennet Marine",
  "Vellacourt Studios",
  "Dunmarrow Mills",
  "Isley Credit Union",
];

/** Any beginning goes with any ending, for thousands more families, firms and towns. */
export const BEGINNINGS =
  "Ash Bal Bren Cal Cor Dal Dun El Fair Fen Gal Glen Hal Har Ing Jor Kel Kir Lan Lor Mar Mor Nor Oak Pel Quin Rad Ros Sel Stan Tal Thor Ul Van Wex Win Yar Zel".split(
    " ",
  );

export const ENDINGS =
  "bury by combe croft dale den dini escu ez field ford gate ham hurst ic ini kamp land ley low mere mont nen opoulos ov quist ridge sen shaw ski stead ström ton vik well wick wood".split(
    " ",
  );

export const TRADES =
  "Dental Freight Foods Legal Hotels Labs Academy Transit Press Energy Dairy Marine Studios Mills Architects Plastics Insurance Motors Pharmacy Brewing Housing Textiles Surveyors Care".split(
    " ",
  );
