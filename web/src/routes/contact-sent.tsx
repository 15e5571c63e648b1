export default function Route() {
  return <h1>contact-sent</h1>;
}
