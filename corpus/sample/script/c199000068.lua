RD.AlternateCard(199000004)
