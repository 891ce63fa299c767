format: 1
description: Shaded grey facets
credit: Francis Picabia, Udnie (1913)
model: csb-slim-2
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Francis Picabia, Udnie (1913)
  weight: 1.0
  code:
    fingerprint: eafa2a70d1721f3a
    picture: a89925d18b5f2573
    ks: -10
    style-size: 512
    values: |
      GjmdP6AlOT4CbZA/yld9P4VpZD8mPVQ/u4deP5RPaL4ukUY/RJTAPxD5aECEOpk/SlKIPw4Fgb4v
      DTE/QEPEPM6rqj8PXbQ/nlfGP6PM0z810Iw/j6AoP7BYor2aqQY/GFgXQIsZgz/XVEo/lMGNP5ZU
      KD87wY0/CTtwPx68jT+mJIs/blqjP1TIVj/eoC0/iuE/P2kFkT+08uc+L25pP1I4mT8orGU/GKEs
      vjAfjz9DZSk/LHs6P9YdbT8ABZE+mE4HQKokYT+ACIY/P+VUPxw1gz+9mzY/GmjxP74yFz+5Rm0/
      B2IWv3hJLj/Q1sA/qzpWP6nqZz+isBE/EcOLP2yWiz+JsX4/2e9yPz3m/z/iqzw/HYyoPzKtYj9Y
      Shk+2i5ZP27qej+KDWE/cc52P2s/XT/F4oo/rKRLP1hojz9U558/jZg5P2NjyD+BK+i/VhxHQAKD
      qj/OdXg/AKaiPerLCj+kCRhAtpYAQIo2Sz9cbQc/eWG1P/4NPT8puD2/fpMIP3DMjD8CRxE/1it2
      P5Rh/j8CNTI/gBVCPcAz2j/0ZIU/QENPPyTOST9UIQ4/DFDaPlDsbT/1gJg//sWoP85qmz/Sr4s/
      QLC/PSYXaz9EqzE/xgKJPoiJiD8akpI/Tm9zP616iD8mqvE+3KppvhrkUD/McT8/BkGfP+KdVj+6
      2o0/Og3vP0jdnj9AP1E/Qwh6P6iQUT+AsNs+/piwPwW5JT9uIWs/piMMPwiGnD8SDVE/VKhYP8pN
      Uz+p+Zk/4hJQP0AlcT5yAck/m7g4wMWVUj+YwoY/mSCjP9QJyT9WB0A/LLyAP7iVFT/KSE4/NCCG
      P6ycuD8vOkk/Ar0kPzOamT8YULU/rMA1vq3wij/8nVg/7HtPPwJPeT+TRnI/rQS2PzA8xz/67Q9A
      2jOiP8CeUD+aQEc/DF13Pq7Alz+O144/ggCcP/SifT/ii48+OIfkP8WOkD/sLEBAUmIfQNk6aD/t
      Zj8/9Ks+P91Hez9xxG0/+sQ4P05JPz/dM4g/LsqXPszZpT5mEMw+OI/XPrUiAz98ugo/dgjFPqA0
      5D68u5g+jFsDPg5klz44v8s+OH+nPkx+Dz9T/CU/uGFlPiSf5j7i5aw+hoCyPlNPEz9u+JA+pP2D
      PiB+iz4Q7Q4+/GPNPvzniT4E2Bw/Ek7OPqCNlD6obeY+MDexPbYwzT7+NMs+Qmi7PoCJ/z7suFU+
      4i3FPkCKQb2AgMG9+IeCPVQhEj+OmDo/ekaEPsYTAT9Qhfc9kbIOP35Pgz5CW9g+ctnkPpyV3T7R
      ESo/xjA1P8y3pj7QFgw9/LAnPqaOwT5IB6Q+SjuzPhIAPT9wRpM+fBSRPooZvD4Y1dU+8wsAP/iC
      iT1Sbro+lIIDPvA/OT40jW0+zOzFPgoYgT6ODoo+vCSqPjbGnz4A2cw+J38RP8S0Ez6o8kg+aPDG
      Po5q+z7cm9w+QA+QPijFsz4o8pQ+WlubPm7rHT8iecE+qIqkPo2yCT/CYZU+4PdSPvDp6j7sZfU+
      bGOPPiKuzz4KkJc+TNfKPslKCz+OTp0+4MyQPsQFnj4SHOU+LPwUPnziAj6a9uo+egS7PsTWmz70
      YaE+FHpYPoxrgT4s2AI/IGTQPbC56T2UWMY+ikMEP2Tc6j76r9Q+pke0PlCN5D6wkHc+6DR3PoCs
      ijxKwpM+0EphPeAfnD7GVuE+VEiPPkq2/j4cl+0+7PkdP+7Pkz4KVOM+tSoiP1IHBD/iG2o/dXNo
      P/QpBT+iiAY/spzbPoiV6D70gOM+Sii8PqD6pj7O020/z8V8Pz/1Zz+22eQ+3n4xPwawHT/qYxY/
      b8mVP87NBz/QbeY+VrqKPgz+3j7hQSs/hDfjPmgikT6mJgk/RiuoPo3FFj+OBrQ+Pg8mP4a/FD9Q
      G4s/jrQLP1NbED9Pois/GaJjP9jL6D76WBU/1LPtPlwLxz6gL5s+HEOaPmAy8T7RYyA/AuH2PhMg
      Pz96b4c/7rb8PsIGGD+GUho/YE+3PnYCnT4Hyh0/XkQxP0Ityz506m0/CNngPhJPLT8QggU/nDvK
      PlA7MD/eaAA/OA7xPjisEz+AkZs+cBOXP1aKBz9UQEs/okQTPxzBkT8mpow+ylnyPtBBhj7OFOc+
      vHC0PjYiyj7CVhI/snKlPizi3T5yWc4+IPOfP9YGMT+klgc/focTP2NfFD8EKMw+jj9WPzsBAz9z
      +Es/srW5PnTH+D6C3ks/ID0YP5Qn+T4Ajqs+3l41P/iwYz7esUM/3jsUP+aEPD9XDA8/PtWvP6CB
      vD7AhPE+tJzWPqqlKz/sDQI/rFq5PrxM8j50mA4/3FtMP582Zz/kdfA+elfrPqwqBD9jJiQ/kq4T
      P54NLz/BBxw/hi1IP+mBCj9ma9M+jJTiPsSMAT/63uY+XqTKPmTUoT5Cigw/DpHBPjIXHD8Ek7k+
      4F6ZPpywmz7CPTQ/PipQP657gj7Zvo8/wyBmP/+ODz9BpR4/4qJWP7zp8D68ehs/nE4AP842QT8y
      JFQ/PUADP8iY2T6kkpI+lJ4yP6Y4HD8sfyo/4DNpPt7hQz9m8Os+IWYbPzam3D6mdyU/mv3ePsx7
      Pz8buB0/EMxSP7S9pj5qzQI/MhvkPkS0Rj/v1iw/0CzRPpYc5j7AFbc+xFAZPwayLT8ou/s+LJLy
      Pv7Z9z5y3Ow+pyYNPwyQ3j7HH4M/tAfJPlSjrz4AfvI+OspHP+HUAj8Wp8A+MJUbP95d8T5i79E+
      uIMcP/PbBD9IVbo+iKIjP8rZdT88pbM+ehhLP22wDj9zwx0/jdOvP8mxhj9I2Tk/eIa0Poxl4T5K
      ad4+8KGbPmRNKT8E06o+wEzIPsoYEj8AZgw/fFOXPmD57D7d6gY/MQoFP9Lp2j4ah/8+Xjz4Pja8
      hT/p7lE/+LkkPwLq2j6C59w+Bk7BPvxTWz9cKPE+5r8NP+spGT9VbxQ/5h3WPvrtHT9umzs/SES8
      Ptz0gT4G2gI/mEz/Pp6gpj6aPAA/2wMOP/Ki1j4pwY8/EtEMPzBFDz9EZKk+xt5gPzL4jj8ajgw/
      kq5QP1rTHD/gwvw+DqMcP8wlID+33wQ/0nG5PtBmQj90mgs+tOUxP7Yeaz9y36Y/wwubPz5j/z7e
      djc/lnsIQJ7QhT9UzA8+/OulPjyAbj6CmAs/uFu5Pi8CFkAQly0+fHYaPzB+zz7gzjs+JCbmPrwa
      Uj8pcD8/QJyAPk8yrD/WqRY/3liMPvCodD3oDZ89MOYLPzHJfz/8UBY/v6V8P9B0BD3basU/7qve
      Pv5vBT/AyNk90Sc8P/BxPT3q/wU/AM1EPhxfLT4ErP0+9gWJP4DB7rx2V4E/4Bu8Pp0KUz+CDOE+
      ny95P6ynlz64YoM9BODQPiiU/z0wqd4+xnw0P/AORT8aeDE//BFtP5/yez8C2vs+TnELPweJjj+b
      lIU/pZNCP8QfCD+Vvo8/howoP0T3hD5rG0E/A0Y7P6hNPj84LBw/FJgpP8rDXz/4UTM/hsHTPqag
      JT8UhGo/mz1TP/MtjD+69Ik/+vlMPz+0ij+AywM/muQ6P7TERj/8vzo/6EbHPmF2Uj/KV9Y/qlaC
      P5YACj+gUto+Du9IPxKT1z4ThS8/FQF3P+o/7T5q7i8/ARUbP5egKj8Xv3A/OGHjPmDbHz+qSGY/
      YG+pPsFHIz+2AKo/CosAP2g3ZT7Q32A/vqe9PlSf9j6kIg0/TdOTP+Smgz5bjAU/hprJPoc9gT9u
      opk/IhuuPscwRj/q61Q/kH4WP8Jo1j6FYIw/LNZcP5rIOT+AxxM/wuwIPw/4az9OL+A+7ruaPyIz
      hj/IKZk/xjqIP0EoND8qYjs/oSUoP4p/wz7kFhc/6PWAP2FmTT9qB18/LJaBP/z6Wj+FPYs/J+Jo
      P0nKUT98mQo/CH8zP7MikT+Fgig/RPVPP6NbiD8Tm3A//hjjPtS/6j4S7Ig/RjZHPzAMUD85NWg/
      0+eWPxBXUj/qBq0/wW5UP4LBDz9nZoY/8lqlP8KObT9oeUY/iVVAP8rWPD/CAOc+lxY7P9v6uT+Z
      Hgo/aM0DPxbZyD7R8BE/cOY9P/aaMj/ZGJo/sm80P/6THz9pRpc/ZghnP9V9Ij/bIk8/KJBCPtbl
      tT6MsqQ+VuSrPgA4Dz/QS+0+SLbJPXj2wz6U7J4+AMbFPOZaiz7A/xU+QEuqPHTkBz7gvBu9jBUn
      Pkj9uD18tLE+IuinPoT+JD7S+p8+2l/OPhSkbj6ccRk+/JMOPnoUoz6IEMw9jkN6P2ZChD4EIA0+
      GMZmPubtgT6Iea0/E1qXP7IGpz/ynJU/yOyJPymCWD9vV48/0j+zPrBtzz+kNANAlFrtP+/ptD+H
      aJ0/7uPWP+WVkT+4RyU/zB+FPinPdj/z3fM/xYSzP0Wkaz9iNM8/j2VZP0Upjj/4rYU/1VqjPxok
      2z9ubas/Ifu0P54oMz9u1cI/c8TJPzK1+j1UEie+AXc5vdglJD4grDA+OsEAvgBvGj04cWK+EFbz
      PQCzOT40GVg++iiWvoR6XT5PsNe9DI8TPdhMxL5viZm9r4+dPZHhDD6zB+m9yrPKPApAiz73Yy++
      cmiwPuVbQT7P8/09d1yHvpteEb1ghAQ+D0k6PR02h73LLVE+AR4RvSYxAT9MS7I9tlN8Pq9yoTtz
      2IQ+j69KPlcnND5ugBG+SXCCPoIVlT3jQha9tkRxvuUPob6ukWQ9wPTfPMbGGL0PDL+97hzoPPa1
      QT74y98+9y90PqaW8z3F2kU9nml1vR2KHz7oFHK+ZxXePZg7Kb4Bmxc+Iupqvvf5Nb19eRU/G/wD
      PufiAj1B7UY9HAg4PkMwWT72eLw9GfvMvKqNLTz0vhc+0fX5vFb++T7kIok9QbRgPg/bLz6reza9
      8LBvPcObf7tuuFs+WI4BPXW6/z1yK/S+fzNtPkqvYz4PI9q8ibBOvsG+5j6S53c+GGKpvniVSrzb
      WZW+apSKPca44TzLWJy+CkmkPYXVgj2XPw8+0SE0Ptg2aj2U0tM809B6vsZPNj45t1q+KL5IPb6v
      wj1GNAs+bDUAvkeQKL35YR4+L5u7PpwduL656bQ+yP9gvLsra76N9og8HjE3PgFTpT7wFtw+Wtst
      Pvz9uz4R7MS95znKvDsAzr3OT0U+FDjMvaEMC77eeGc+n6UAP+d9Mb4Ylrg8+gGyvqpDyb5dnlU+
      0mlOvupbEL7IgJC9Dn4gvfIdyD74nkU9GAbxvFlH+L4KYfk9rj1yPYjTlT4toIy+vkSnvh5L470+
      x3C+N+hVvnSMir0GHgq+5t8SvqLfFL3YG3C+cnohPc0dT74JZBq+GBBVvg+RA77tFHO+qDajvd3U
      Rr5SAAi+L7YUvmWuqLy/gyS+H72IvZvs6721WyW+nIApPpU2wz3ixKA92cgLvaeI3j105Ke98Wyt
      vn312L3dA5A+dCNivlepMr7QNGg7ttsHPrdiqD0u9jm9HIG5PWgOwT3rA668sRqsvcYyq75R1Vc9
      zZafvrC5rT11o1K96RsCvVxyNb4jCEm+Gf2+vZl4qr2e8NE9Pc+XvTRudL5cDKe+NZyXvilWwD0j
      BwO+4lAfPeE3hz6YuSK81zvUvbx5pb6f7JC9yui7vv4VT70wRV29hJjqPIK/rL3pqgm+WCYyvagI
      w7xYyFm9V3etPVkiir46rfK9rLF4O65gHb7zCuc9km9VvvCgIL4Tax++MGcYvunbFb6fygC9eTPd
      u852ID3kRa6++ur+vbMoGj1goXy+W8tHvu5/nT2sOY++E3X2PUGrjLzA3Ya+suouvu0qDz4x/eu9
      7TXXOiHpAz4waqy7IMdqO7z5/71Xl3q+hCMZvlb2Hj7hgS0+cxJIvjeVjb4ivoI9gZXQvI0hhD3m
      yKW+M/OSvmPqvb2oa2+9fbokvnsG/ryxTWW9pzlavigkHry4wqi7h1y0vk22qTxFe+69W1DiPeVF
      HL6QZVq+6SspvVF6vj3u3iu+ZD+rPTn+OT1ziEC+rBVPvny2rj3kXB2+vpa0PUmWob7Q+Dm+CfLF
      O0qNlb4DQJw9IxoyvoBtn74CRza+eFi6vqiIjT3AKBq+hvCEvongRL7ItIi9kcnwPJfDvb4zYLG9
      QnqfvG+OrD4r1CS+U4XWvZx6DL5Szce9jmj7vQWgR74uS449+0SwPQ7Wcz0JAyC+mL6PvifCir5Z
      xXa9A6qHu6HiVb4vJbS9JtMbPQi2l75cL6I9N9MJvqQAebzW/RW+EFgPvjJd4rybHHa+cbqcvZfD
      mb6+/Am+59CuPTbHSr4I4wS8ODTCPD9Wgb4l+FO+08YPvkkQOD7ZnxS9f0VEvuoCgL6X1aC8ZLIh
      PqG6Nz2J818+qdl5vaLkuL1JWc2+Q77Wvcn4DryFNBW+wN6EPju4s73UQ0K+cIilvp6/Fj1CeY28
      koO2PfnZXL5GY0Y9FkaYveFAdb6jfIO9JOm7vbi+zb0ksPm8F5y5vpPaRL6OGIG+5MxOvbgi3jzX
      4Z29wAKsPaXT9r0Ya3s+rrg3PFh6bb6nhR8+M2utPsoJwr23e4S9uASEPTP81T79XwE7pjmePjsG
      OT45BOC8B/SsPXYBOz0aogG+2cPhvmtuGLv6ZmS9l3GIveFXCL1S4s++vxOUPljWuj1ygoA+584V
      vkHuvr6I/aC9TDYxvqu3Uz4Sso2+H1kovtA4Tr7qtEQ+fn3OPVSKvjwgWjE+OtAWvmrK4D5/tV66
      jM8Avr9isT1SdEg+QYzlvPGCrT6NDhq+bQOSPotQhj4YMiu+nkRWPmk1Ej4ZkpA9kP69PCJBJD4A
      EGw+XbjlPEpCWD3sqeC9l74cPdQJ/T3Nj4O9SdssPqapeD3mwie+h6qivQNtTL4j5qK+lKyEvhX9
      BD2Om/y9YELgvbk+aD5MYnC+mv9gPi0GkL5fPBy/N0RmvokwSz/hF7K+u+iRPi1E+L3qNmQ+j8Fr
      vzAsr75Pkuu+xw2RPn7m4L5zG6y8GTw/vhyw3r72lGQ+dLzyvlVpvTx9eOW+UuCnvtHD4L6t7xU+
      XpnDvs+OxL6QLxG/4cgFvi+ikL6rfJa+XjmAvZK0DL7lqu++6nmCvknEMD78CEO+DICiPsRZH77s
      K+46k4ryvXqQyTxCc9a+2dgJvmHu/buylAq+QDSeviM6hb56C6+++s6+vrYC1D1R33m+IAyyvtNx
      ybzAvUa+7RVFvkg96r6Oejo9kYy9vX+MuT2KePY+E7nevaf2Qr5iZtA+Ul38vYfGJL3l8JE8doJx
      PrkrBr7fElw/NOtxPuvtxj6feqc+nycUPvWcxD4MWnm96hqJPoHxOD+fivo+ADxEvrinLz5ivgw/
      7dnvPn0tdj6yL5u97S0aPWbRWT7nAqk8TUXkPUOU7z7zMzq/4L3MvUahsD7XaKS9zfusPam+sj0O
      Zug+EFTevd9pT745xA8/VxU6vlYdhL3WN5W8TDlJvjTOID7NVS4+RHsOPtAfwj7xbBU+i3M3PjsJ
      Kj4+FAQ/EWukvlqfnT5L0Bu8070YP2yT1D5WvHI/AeaTvShAlb3+pgS+9v1jPwR5RL7qWLy+Oz8y
      vvzc/b0SDIY+PHmLPrySMr/oFj++lzkEPsZDkb4TpIu+Sa4ivcVc1b5VYAS/GYdsvZFVJz/IL8u+
      4i6MvtxJjT8e6Qw9/C+OvQRopb2MRUA+aHYjPuNkQT9SM409oAl/vgnXqT8O8DM+obrJPUZYPDzs
      gw2/fgEBv0nDhD38WbE96ygOPSA7GL/KO1i/aaj/PhXphT3rNNq+ECPjvoN+Sr9dyAC/kxamPtD+
      Gj6eKyg9oaN+vtQhAD46PtA+1Clgv95M+b7NTxW+PRc3v4qHuj38C+08nLs1v6vLE7/CT8W+ZHam
      v3rax752DaS+r5xovbWnC78iB1g+CLQDPhq35D0ItAM+iGAyPnDHBj4at+Q9cccGPp1vPD7++tY+
      6GTYPksv0z4=
