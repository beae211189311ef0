RD.AlternateCard(990000004)
