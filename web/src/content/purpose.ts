export interface Purpose {
  title: string;
  statement: string;
  /** Only on the About page. */
  paragraphs: string[];
}

export const purposes: Purpose[] = [
  {
    title: "Our Mission",
    statement:
      "To build infrastructure that people can stop thinking about, and document it so well that any engineer could take it over.",
    paragraphs: [
      "A network is doing its job when nobody mentions it. That takes dull, careful work: measuring before we specify, staging before we install, and pulling the plug ourselves to see the standby take over.",
      "It also takes paper. A project is finished when the drawings match the room, the configs are in your repository and the passwords are in your vault. You should stay with us because you want to.",
    ],
  },
  {
    title: "Our Vision",
    statement:
      "Every organization understands the systems it depends on, and has people of its own who can change them safely.",
    paragraphs: [
      "Too many businesses run on a rack that nobody dares to touch. Patches wait, small changes become projects, and the one person who knew how it worked has left.",
      "We want that fear to be rare. So we explain each decision in plain words, work with your staff beside us, and teach in the classroom what we practice on site.",
    ],
  },
];
