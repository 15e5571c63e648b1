import { expect, test } from "vitest";
import { splitName } from "./name";

test.each([
  ["Ana María de la Cruz", "Ana", "María de la Cruz"],
  ["Bo", "Bo", ""],
  ["", "", ""],
  ["'Ines Roth'", "Ines", "Roth"],
  ["Roth, Ines", "Ines", "Roth"],
  ["Roth,Ines", "Ines", "Roth"],
  ["van der Berg, Anke", "Anke", "van der Berg"],
  ["van Dijk Anke", "Anke", "van Dijk"],
  ["Van der Berg Anke Marie", "Anke Marie", "Van der Berg"],
  ["van Dijk", "van Dijk", ""],
  ["Van Minh Le", "Van", "Minh Le"],
  ["al smith jones", "al", "smith jones"],
  ["Dra. Ana Ruiz", "Ana", "Ruiz"],
  ["Fr. John Smith", "John", "Smith"],
  ["M. Jean Dupont", "Jean", "Dupont"],
  ["M. Dupont", "M. Dupont", ""],
  ["M. J. Smith", "M.", "J. Smith"],
  ["Smith, John A.", "John A.", "Smith"],
  ["Smith, John, Jr.", "John", "Smith, Jr."],
  ["Roth, Dr. Ines (Sales)", "Ines", "Roth (Sales)"],
  ["DUPONT Marie", "Marie", "DUPONT"],
  ["ANA RUIZ", "ANA", "RUIZ"],
  ["Dr. Omar Haddad", "Omar", "Haddad"],
  ["Prof. Dr.-Ing. Ines Roth", "Ines", "Roth"],
  ["Rev John Smith", "John", "Smith"],
  ["Ana Ruiz, Sales Manager", "Ana", "Ruiz, Sales Manager"],
  ["Mag Wong", "Mag", "Wong"],
  ["Drew Mrazek", "Drew", "Mrazek"],
  ["Mr and Mrs van Dijk", "Mr and Mrs van Dijk", ""],
  ["García López, María", "María", "García López"],
  ["Ana Ruiz, PhD", "Ana", "Ruiz, PhD"],
  ["Ana Ruiz (Sales, Leeds)", "Ana", "Ruiz (Sales, Leeds)"],
])("%j is %j and %j", (written, firstName, lastName) => {
  expect(splitName(written, "office@example.com")).toEqual({ firstName, lastName });
});

test.each([
  ["García López, María", "garcia.maria@example.com", "María"],
  ["García López, María", "mgl@example.com", "María"],
  ["García López, María José", "mjgl@example.com", "María José"],
  ["García López, María José", "mgarcia@example.com", "María José"],
  ["ACME Sales", "sales@acme.example", "ACME"],
])("%j at %s is called %s", (written, address, firstName) => {
  expect(splitName(written, address).firstName).toBe(firstName);
});

test.each([
  ["Ana Ruiz, Harbour Freight", "office@example.com", "Harbour Freight"],
  ["Ana Ruiz, Harbour Freight", "", "Harbour Freight"],
  ["Dr. Ana Ruiz, Harbour Freight, Inc.", "a.ruiz@example.com", "Harbour Freight, Inc."],
  ["Ana Ruiz, Harbour", "ar@harbour.example", "Harbour"],
  ["Ana Ruiz, Harbour", "ana@example.com", "Harbour"],
])("%j at %j is Ana Ruiz of %s", (written, address, company) => {
  expect(splitName(written, address)).toEqual({ firstName: "Ana", lastName: "Ruiz", company });
});
