package apps

// NotePause tells the apps whether the project's record is paused.
func (g *Group) NotePause(paused bool) {
	if g.pause.Paused.Swap(paused) != paused {
		g.index.WakeAll()
	}
}
