package nn

// The constants of [Config.AutoL2].
const (
	// The penalty starts weak and moves slowly. To weights that have learned nothing
	// yet, every table looks like noise, and the evidence would shrink them all to zero.
	AutoL2First = 1e-6
	AutoL2Pace  = 0.5 // λ is multiplied or divided by at most 1 + this in an update
	// From update AutoL2Settles on, that pace falls with the square of the count, so
	// that λ cannot swing for ever as a unit dies and revives.
	AutoL2Settles = 50
	AutoL2Least   = 1e-12
	AutoL2Most    = 1000
	AutoL2Steady  = 0.01 // the largest change, as a share, in a calm update
)

// weighEvidence moves λ towards the value under which the data are likeliest, by
// MacKay's re-estimation. The solver has inverted H + λ.
func (t *Trainer) weighEvidence() {
	s, sizes, rows := t.search, t.net.layout, float64(t.trainRows)
	l2, effective := s.next.L2, 0.0
	for i, mark := range s.penalised {
		effective += mark * (1 - l2*rows*s.solver.Inverse[i]) // γ = Σ (1 − λ(H + λ)⁻¹ᵢᵢ)
	}
	if !(effective > 0) {
		effective = 0
	}
	noise := 1 / rows // Cross-entropy is a likelihood as it stands.
	if t.config.Loss == Squared {
		noise = 2 * t.batchSweep.mean() / freedom(sizes, rows, effective)
	}
	wanted := l2
	if squares := s.squares(s.w); squares > 0 && finite(squares) {
		wanted = effective * noise / squares
	}
	settled := AutoL2Settles / float64(max(t.epochs, AutoL2Settles))
	pace := 1 + AutoL2Pace*settled*settled
	s.next.L2 = min(max(wanted, l2/pace, AutoL2Least), l2*pace, AutoL2Most)
	s.next.Effective = effective
}

// freedom returns how many of the targets the fit has not used up, which is what
// measures the noise. MacKay's count is exact without hidden units. They bend towards
// the noise, which γ does not see, so with them it counts three times, down to a quarter of his.
func freedom(sizes layout, rows, effective float64) float64 {
	free := max((rows-1)*float64(sizes[sizes.layers()])-effective, AutoL2Least)
	if sizes.layers() == 1 {
		return free
	}
	return max(free-2*effective, free/4)
}
