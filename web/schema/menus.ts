import * as z from "zod";
import { group, line, paragraph } from "./fields";

const name = line("Name", "In the header, the directory and the contact form.", 30);
const lead = paragraph("Lead", "Under its name in the directory.", 200).optional();
const footerName = line("Name in the footer", "Left empty, the name is used.", 30).optional();
const more = {
  prompt: line("Last line of its menu", "Before the link.", 60).optional(),
  action: line("Link on that line", "Left empty, the line is not shown.", 40).optional(),
};

export const menusSchema = z.strictObject({
  home: line("Home", "The first link in the header.", 20),
  about: line("About menu", "Lists the pages that ask to be in it.", 20),
  solutions: group("Solutions", "A menu and a footer column. Its last line leads to the contact form.", {
    name,
    footerName,
    lead,
    ...more,
  }),
  services: group("Services", "A menu and a footer column. Its last line leads to the directory.", {
    name,
    footerName,
    lead,
    ...more,
  }),
  software: group("Software", "Listed in the directory.", { name, lead }),
  network: group("Network", "Listed in the directory.", { name, lead }),
  training: group("Training", "The menu of courses. Its last line leads to their index.", { name, ...more }),
  callToAction: line(
    "Main button",
    "Leads to the contact form, wherever a page names no button of its own.",
    30,
  ),
  blurb: paragraph("Footer text", "Under the logo.", 200).optional(),
  firstYear: line("Copyright from", "The footer shows this year to the present one.", 4).optional(),
});
