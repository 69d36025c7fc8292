package revision

// An Obstacle is what keeps a rollback to an entry of the history from being done.
type Obstacle int

// The obstacles.
const (
	NoObstacle   Obstacle = iota
	NotFromURL            // there is nowhere to fetch the revision from
	PausedNoSync          // nothing may be applied now, and no sync would do it after the pause
	FlagsNotKept          // the revision was applied with flags whose values are not recorded
)

// ObstacleTo judges a rollback from one entry to another. A sync fetches the revision from the URLs that it
// follows now, and has its own flags. Without one, there is only what that revision has recorded.
func ObstacleTo(from, to Origin, synced, paused bool) Obstacle {
	switch {
	case synced && len(from.URLs) > 0:
		return NoObstacle
	case synced, len(to.URLs) == 0:
		return NotFromURL
	case paused:
		return PausedNoSync
	case len(to.Flags) > 0:
		return FlagsNotKept
	}
	return NoObstacle
}
