export default function Route() {
  return <h1>dashboard-profile</h1>;
}
