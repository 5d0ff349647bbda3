package worker

// answerers lists the kinds of question. It is a function so that the page,
// which only asks, links none of the answering.
func answerers() []answerer {
	return []answerer{
		answers[AllOutputs](),
		answers[WholeHistory](),
		answers[CurrentProgress](),
		answers[CurrentWeights](),
		answers[Explain](),
		answers[DecisionMap](),
		answers[GradientHistory](),
		answers[HeldOutAmong](),
		answers[UnitMaps](),
		answers[PredictCells](),
		answers[PredictRows](),
		answers[Prepared](),
		answers[ResultsOf](),
		answers[Confused](),
		answers[DoubtCells](),
		answers[Sheets](),
		answers[Inspect](),
		answers[StartParams](),
		answers[Iterations](),
		answers[ScoreTable](),
	}
}
